import json


def test_seeds_are_scored_by_ready_binaries_and_kept(folder):
    files = {"tools/in/0000.txt": "3\r\n", "tools/in/0001.txt": "4\n", "a.py": "print('Score =', 2 * int(input()))"}
    folder.write(files | {"tools_x86_64-pc-windows-gnu/vis.bat": "@type %2\r\n"})
    assert folder.report("score", "a.py", "--maximize")["total"] == 14
    folder.write({"tools_x86_64-pc-windows-gnu/tester.bat": "@%* 1>&2\r\n"})
    assert folder.report("score", "a.py")["total"] == 14
    assert json.loads(folder.run("score", "a.py", "--compare", "--json")[1])["ties"] == 2
