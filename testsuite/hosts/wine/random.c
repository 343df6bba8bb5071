// Rust's standard library needs this from bcryptprimitives.dll, which Wine 8 lacks. Never ship it.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, length);
}
