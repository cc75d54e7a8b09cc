// Read before each of SDL's source files: its stock settings for Emscripten, less all that the table does not
// use.
#pragma once

#include <SDL_config.h>

#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_JOYSTICK_EMSCRIPTEN
#undef SDL_LOADSO_DLOPEN
#undef SDL_SENSOR_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef HAVE_ATOF  // with HAVE_STRTOD: only hints are read as floats, and musl's reader is 7 kB
#undef HAVE_STRTOD
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_HAVE_BLIT_0 0
#define SDL_HAVE_BLIT_1 0
#define SDL_HAVE_BLIT_A 0
#define SDL_HAVE_BLIT_AUTO 0
#define SDL_HAVE_BLIT_N 0
#define SDL_HAVE_BLIT_N_RGB565 0
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0
