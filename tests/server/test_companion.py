from support.companion import free_port, post, problem
from support.lsp_client import RICH, Client

PLUGIN = RICH | {"experimental": {"kyopro": {"listening": True, "clipboard": True}}}


def told(client, text):
    return client.wait_for(lambda message: text in str(message.get("params")))["params"]


def test_the_first_of_a_contest_keeps_the_focus_however_late_the_others_are(tmp_path):
    port = free_port()
    with Client(tmp_path, PLUGIN, {"listen": True, "listen_port": port, "listen_path": "{contest}/{index}"}) as client:
        assert told(client, "listening on")["state"] == "listening"
        post(port, problem("A", 2))
        told(client, "received A.cpp")
        post(port, problem("B", 2))
        told(client, "received B.cpp")
        post(port, problem("C", batch={"id": "another click", "size": 1}))
        told(client, "received C.cpp")
        assert [it["uri"].rsplit("/", 2)[1:] for it in client.params_of("window/showDocument")] == [
            ["7", "A.cpp"],
            ["7", "C.cpp"],
        ]
        cursor = client.params_of("kyopro/received")[1]["cursor"]
        assert "main" in "".join((tmp_path / "7/B.cpp").read_text().splitlines()[: cursor["line"]])


def test_a_second_window_says_that_it_waits_and_takes_over(tmp_path):
    options = {"listen_port": free_port(), "listen_path": "{letter}"}
    with Client(tmp_path, PLUGIN, options) as first, Client(tmp_path, RICH, options) as second:
        first.execute("kyopro.listen")
        told(first, "listening on")
        second.execute("kyopro.listen")
        told(second, "another window")
        first.execute("kyopro.listen", "off")
        assert told(first, "not listening")["state"] == "off"
        told(second, "listening on")
        told(second, "listen_path")
        post(options["listen_port"], problem("A"))
        told(second, "received A_Sum.cpp")


def test_a_document_that_the_editor_fails_to_show_is_named(tmp_path):
    port = free_port()
    with Client(tmp_path, PLUGIN, {"listen": True, "listen_port": port, "listen_extension": "py"}) as client:
        client.shows_documents = False
        told(client, "listening on")
        post(port, problem("A"))
        told(client, f"see {tmp_path / 'A_Sum.py'}")
        client.execute("kyopro.bundleAndOpen", "A_Sum.py")
        told(client, f"the page did not open; see {problem('A')['url']}")
