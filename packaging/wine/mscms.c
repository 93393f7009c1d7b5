/* A stand-in for Wine 8's own, which aborts when Qt asks for the screen's colour profile. */
#define NOTHING(name) __declspec(dllexport) void *name(void) { return 0; }

NOTHING(OpenColorProfileW) NOTHING(WcsCreateIccProfile) NOTHING(GetColorProfileFromHandle)
NOTHING(CloseColorProfile)
