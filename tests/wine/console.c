/* Runs a command line, and presses Ctrl-C for it whenever the file C:\ctrl-c appears. Windows gives
 * that key to a program that asks for keys, but Wine's console can only make a signal of it. */
#include <windows.h>

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    if (count != 2 || !CreateProcessA(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return 2;
    SetConsoleCtrlHandler(NULL, TRUE);

    INPUT_RECORD key = {KEY_EVENT, {{TRUE, 1, 'C', 0, {3}, LEFT_CTRL_PRESSED}}};
    DWORD written, status;
    while (WaitForSingleObject(child.hProcess, 50) == WAIT_TIMEOUT)
        if (DeleteFileA("C:\\ctrl-c"))
            WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &key, 1, &written);
    GetExitCodeProcess(child.hProcess, &status);
    return status;
}
