use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_ascii_whitespace();
    macro_rules! read {
        ($t:ty) => { words.next().unwrap().parse::<$t>().unwrap() };
    }

}
