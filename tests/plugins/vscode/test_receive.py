import socket

from support.companion import free_port, post, problem
from support.vscode import wait_until


def is_in_main(text):
    return "¦" in text.partition("int main")[2].rpartition("}")[0]


def test_from_the_offer_to_listen_to_a_contest_that_is_ready_to_type_in(window):
    def state(text):
        item = window.page.locator(".statusbar-item", has_text=text)
        item.wait_for()
        return item

    port = free_port()
    for key, value in {"listenPort": port, "listenDir": "received", "listenPath": "{contest}/{index}"}.items():
        window.configure(f"kyopro.{key}", value)
    window.open("")
    with socket.create_server(("127.0.0.1", port)):
        state("Receive problems").click()
        state(f"Port {port} is in use")
    state("Listening")

    post(port, problem("A", 2))
    window.wait_for_file(window.folder / "received/7/A.cpp")
    window.case("sample-2")
    window.notification("received A.cpp")
    post(port, problem("B", 2))
    second = window.panel.get_by_role("button", name="B. Sum")
    second.wait_for()
    window.panel.locator("button.primary", has_text="Read the statement").wait_for()
    window.keys.type(";")
    assert is_in_main(wait_until(window.text_with_cursor, lambda text: " ;¦" in text))
    window.wait_for_file(window.folder / "received/7/A.cpp")

    second.click()
    window.wait_for_file(window.folder / "received/7/B.cpp")
    wait_until(window.text_with_cursor, is_in_main)
    window.press("stop")
    state("Receive problems")


def test_an_empty_panel_leads_to_receiving(window):
    path = window.open("")
    window.command("kyopro.cases.focus")
    window.panel.get_by_text("no cases yet").wait_for()
    window.configure("kyopro.listenPort", free_port())
    window.configure("kyopro.listenDir", "received")
    window.call("await vscode.workspace.fs.delete(vscode.Uri.file(args[0]))", str(path))
    window.press("Receive problems")
    window.panel.get_by_text(f"saved in {window.folder / 'received'}").wait_for()
    window.press("stop")
    window.panel.get_by_text("not listening").wait_for()
