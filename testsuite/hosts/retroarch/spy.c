// A core that passes every call on to the one in MSX1_CORE, and logs what RetroArch has it do.
//
// spy.log gets "save", "load", or after a frame "run COUNT HASH": the frame count of panel.asm, and a
// hash of the RAM. spy.pcm gets the sound that RetroArch wants played.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <unistd.h>

enum { SYSTEM_RAM = 2, GET_AUDIO_VIDEO_ENABLE = 47 | 0x10000, WANTS_AUDIO = 2, FRAME_COUNT = 0xC002 };

typedef bool (*Environment)(unsigned, void *);
typedef size_t (*Audio)(const int16_t *, size_t);

static void *core;
static int log_file, sound_file;
static Environment environment;
static Audio audio;

// RetroArch loads a copy of this file for its second instance, so that needs a copy of the core.
__attribute__((constructor)) static void load_core(void) {
    char path[] = "core-XXXXXX", from_here[32];
    int original = open(getenv("MSX1_CORE"), O_RDONLY), copy = mkstemp(path);
    while (sendfile(copy, original, NULL, 1 << 30) > 0) {}
    close(original);
    close(copy);
    snprintf(from_here, sizeof from_here, "./%s", path);
    if (!(core = dlopen(from_here, RTLD_NOW))) abort();
    unlink(path);
    log_file = open("spy.log", O_WRONLY | O_CREAT | O_APPEND, 0644);
    sound_file = open("spy.pcm", O_WRONLY | O_CREAT | O_APPEND, 0644);
}

// Every function of a core takes at most three integers or pointers, and gives at most one.
static uintptr_t call(const char *name, uintptr_t a, uintptr_t b, uintptr_t c) {
    return ((uintptr_t (*)(uintptr_t, uintptr_t, uintptr_t))dlsym(core, name))(a, b, c);
}

#define PASS_ON(name, first) \
    uintptr_t retro_##name(uintptr_t a, uintptr_t b, uintptr_t c) { first; return call("retro_" #name, a, b, c); }

static size_t record_audio(const int16_t *samples, size_t frames) {
    int wanted = WANTS_AUDIO;
    environment(GET_AUDIO_VIDEO_ENABLE, &wanted);
    if (wanted & WANTS_AUDIO && write(sound_file, samples, frames * 4) < 0) abort();
    return audio(samples, frames);
}

void retro_run(void) {
    call("retro_run", 0, 0, 0);
    const uint8_t *ram = (const uint8_t *)call("retro_get_memory_data", SYSTEM_RAM, 0, 0);
    uint32_t hash = 0;
    for (int address = 0; address < 0x10000; address++) hash = hash * 31 + ram[address];
    dprintf(log_file, "run %d %u\n", ram[FRAME_COUNT] | ram[FRAME_COUNT + 1] << 8, hash);
}

PASS_ON(set_environment, environment = (Environment)a)
PASS_ON(set_audio_sample_batch, audio = (Audio)a; a = (uintptr_t)record_audio)
PASS_ON(serialize, dprintf(log_file, "save\n"))
PASS_ON(unserialize, dprintf(log_file, "load\n"))
PASS_ON(set_video_refresh, )
PASS_ON(set_audio_sample, )
PASS_ON(set_input_poll, )
PASS_ON(set_input_state, )
PASS_ON(init, )
PASS_ON(deinit, )
PASS_ON(api_version, )
PASS_ON(get_system_info, )
PASS_ON(get_system_av_info, )
PASS_ON(set_controller_port_device, )
PASS_ON(reset, )
PASS_ON(serialize_size, )
PASS_ON(cheat_reset, )
PASS_ON(cheat_set, )
PASS_ON(load_game, )
PASS_ON(load_game_special, )
PASS_ON(unload_game, )
PASS_ON(get_region, )
PASS_ON(get_memory_data, )
PASS_ON(get_memory_size, )
