"""Reading a statement from the clipboard of Windows."""

from support.statements import codeforces_page

# This program copies as a browser does: the HTML is UTF-8 behind a header, and ends with a null.
COPY = r"""
import ctypes, subprocess, sys
from ctypes import wintypes

data = b"Version:0.9\r\nStartHTML:-1\r\nEndHTML:-1\r\n" + open("page.html", "rb").read() + b"\0"
user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = wintypes.LPVOID
handle = wintypes.HANDLE(kernel.GlobalAlloc(2, len(data)))
ctypes.memmove(kernel.GlobalLock(handle), data, len(data))
kernel.GlobalUnlock(handle)
assert user.OpenClipboard(None) and user.EmptyClipboard()
assert user.SetClipboardData(user.RegisterClipboardFormatW("HTML Format"), handle) and user.CloseClipboard()
# Wine forgets the clipboard when its last program ends.
sys.exit(subprocess.call([sys.executable, "-m", "kyopro", "statement", "a.py"]))
"""


def test_the_html_on_the_clipboard(folder):
    page = codeforces_page("The only line contains an integer $n$ ($1 ≤ n ≤ 10^5$).", ["7"])
    folder.write({"a.py": "", "page.html": page, "copy_page.py": COPY})
    status, output, messages = folder.run("copy_page.py", program="python")
    assert status == 0 and "1 <= n <= 10^5" in output, messages
