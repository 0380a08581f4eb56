/* Runs a command line as mintty does without ConPTY: its input is a pipe that is named like a
 * terminal, which Rust takes for one. What is on standard input is typed into it. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    const char *name = "\\\\.\\pipe\\msys-0123456789abcdef-pty0-from-master";
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE keyboard = CreateNamedPipeA(name, PIPE_ACCESS_OUTBOUND, 0, 1, 4096, 4096, 0, NULL);
    STARTUPINFOA start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = CreateFileA(name, GENERIC_READ, 0, &inherited, OPEN_EXISTING, 0, NULL),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION child;
    if (count != 2 || !CreateProcessA(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return 2;

    char typed[4096];
    DWORD written, status;
    WriteFile(keyboard, typed, fread(typed, 1, sizeof typed, stdin), &written, NULL);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return status;
}
