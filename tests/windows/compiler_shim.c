// A g++.exe that hands its work to the MinGW cross compiler. Wine starts a Unix program but cannot wait for it, so the
// two halves talk through files.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static wchar_t job[MAX_PATH];

static FILE* open_in_job(const wchar_t* name, const wchar_t* mode) {
  wchar_t path[2 * MAX_PATH];
  swprintf(path, 2 * MAX_PATH, L"%ls\\%ls", job, name);
  return _wfopen(path, mode);
}

static void pour(FILE* from, FILE* to) {
  char block[65536];
  for (size_t size; (size = fread(block, 1, sizeof block, from));) fwrite(block, 1, size, to);
  fflush(to);
}

int wmain(int count, wchar_t** words) {
  for (int stream = 0; stream < 3; stream++) _setmode(stream, _O_BINARY);
  swprintf(job, MAX_PATH, L"C:\\bridge\\%lu_%lu", GetCurrentProcessId(), GetTickCount());
  CreateDirectoryW(job, NULL);

  wchar_t text[4096];
  GetCurrentDirectoryW(4096, text);
  FILE *arguments = open_in_job(L"arguments", L"wb"), *input = open_in_job(L"in", L"wb");
  fwrite(text, 2, wcslen(text) + 1, arguments);
  for (int i = 0; i < count; i++) {
    fwrite(words[i], 2, wcslen(words[i]) + 1, arguments);
    if (!wcscmp(words[i], L"-")) pour(stdin, input);
  }
  fclose(arguments);
  fclose(input);

  STARTUPINFOW start = {sizeof start};
  PROCESS_INFORMATION process;
  swprintf(text, 4096, L"bridge %ls", wcsrchr(job, L'\\') + 1);
  const wchar_t* bridge = L"C:\\bridge\\compiler_bridge.py";
  if (!CreateProcessW(bridge, text, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, L"C:\\", &start, &process)) return 99;
  FILE* status;
  while (!(status = open_in_job(L"status", L"rb"))) Sleep(20);
  pour(open_in_job(L"out", L"rb"), stdout);
  pour(open_in_job(L"err", L"rb"), stderr);
  return fgetc(status);
}
