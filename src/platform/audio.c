#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/names.h"
#include "load/format.h"
#include "platform/data_folder.h"
#include "platform/file_watch.h"

enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 512, CHANNELS = 32, FADE_MILLISECONDS = 1200 };

// Headroom, so that the busiest moment does not clip.
static const float MASTER_GAIN = 0.55f;

// How much quieter the far side is for a sound at the very edge.
static const float PAN_DEPTH = 0.6f;

typedef struct {
  const char *name;
  Place place;
  int priority, voices;
  double gap;
  Mix_Chunk *chunk;
  Uint64 next_allowed;
  uint64_t stamp; // of its file, for one that a level brings
} Sound;

struct Audio {
  Arena arena;
  bool is_open;
  LIST(Sound *) sounds;
  Names numbers;
  struct {
    const Sound *sound;
    Uint64 began;
  } channels[CHANNELS];
  Mix_Music *music;
  uint64_t tune; // a hash of the one last asked for, or 0
};

#define OWNER Sound
static const Record SOUND_RECORD = {
    .noun = "a sound",
    .fields = FIELDS({VALUE("priority", priority, 1, 9, "it may take the channel of a lower one")},
                     {VALUE("voices", voices, 1, CHANNELS, "how many copies may play at once")},
                     {VALUE("gap", gap, 0, 60, "the least time between starts")}),
    .size = sizeof(Sound),
};

static void add_sound(Audio *audio, Sound *sound) {
  LIST_PUSH(&audio->arena, audio->sounds, sound);
  names_set(&audio->numbers, &audio->arena, sound->name, audio->sounds.count);
}

static void load_sounds(Audio *audio) {
  LIST(Sound) listed = {0};
  Diagnostics diagnostics = {0};
  Reader reader = {.arena = &audio->arena, .diagnostics = &diagnostics};
  const char *path = asset_path(&audio->arena, "sounds/mixing.yaml");
  const Node *root = yaml_read(&audio->arena, path, (Place){0}, &diagnostics);
  if (root) read_named_list(&reader, root, &(Field){.key = "sounds", .record = &SOUND_RECORD}, &listed);
  if (diagnostics.errors.count) asset_failed(path, diagnostics.errors.items[0].message);
  for (int i = 0; i < listed.count; i++) {
    Sound *sound = &listed.items[i];
    path = asset_path(&audio->arena, "sounds/%s.wav", sound->name);
    sound->chunk = Mix_LoadWAV(path);
    if (!sound->chunk) asset_failed(path, Mix_GetError());
    add_sound(audio, sound);
  }
}

Audio *audio_open(void) {
  Audio *audio = allocate(sizeof *audio);
  audio->is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
                   Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
  if (!audio->is_open) return audio;
  Mix_AllocateChannels(CHANNELS);
  load_sounds(audio);
  return audio;
}

// Both starting and freeing a tune block until a fade has finished, unless the fade is halted first.
static void drop_music(Audio *audio) {
  Mix_HaltMusic();
  Mix_FreeMusic(audio->music);
  audio->music = NULL;
}

void audio_close(Audio *audio) {
  if (audio->is_open) {
    drop_music(audio);
    for (int i = 0; i < audio->sounds.count; i++) Mix_FreeChunk(audio->sounds.items[i]->chunk);
    Mix_CloseAudio();
    Mix_Quit();
  }
  arena_free(&audio->arena);
  free(audio);
}

// Squared, so that equal steps of the setting sound more nearly equal.
static int mixer_volume(int percent) {
  return (int)ceilf(MIX_MAX_VOLUME * MASTER_GAIN * (float)(percent * percent) / 10000);
}

void audio_set_volumes(Audio *audio, int music, int effects) {
  if (!audio->is_open) return;
  Mix_VolumeMusic(mixer_volume(music));
  Mix_Volume(-1, mixer_volume(effects));
}

// The oldest copy of the same sound if it has its fill, else a free channel, else the least important; or -1.
static int channel_for(const Audio *audio, const Sound *sound) {
  int copies = 0, oldest_copy = -1, idle = -1, weakest = -1;
  for (int i = 0; i < CHANNELS; i++) {
    const Sound *playing = Mix_Playing(i) ? audio->channels[i].sound : NULL;
    if (!playing) {
      idle = i;
    } else if (playing == sound) {
      copies++;
      if (oldest_copy < 0 || audio->channels[i].began < audio->channels[oldest_copy].began) oldest_copy = i;
    } else if (playing->priority < (weakest < 0 ? sound : audio->channels[weakest].sound)->priority) {
      weakest = i;
    }
  }
  return copies >= sound->voices ? oldest_copy : idle >= 0 ? idle : weakest;
}

// One that a level brings is loaded when it is first played, and again when its file has changed.
static Sound *sound_named(Audio *audio, const char *name) {
  bool is_brought = audio->is_open && is_brought_by_level(name);
  if (is_brought && !names_get(&audio->numbers, name))
    add_sound(audio,
              arena_copy(&audio->arena,
                         &(Sound){arena_format(&audio->arena, "%s", name), .priority = 4, .voices = 3, .gap = 0.05},
                         sizeof(Sound)));
  int number = names_get(&audio->numbers, name);
  Sound *sound = number ? audio->sounds.items[number - 1] : NULL;
  if (!sound || !is_brought || sound->stamp == file_stamp(name)) return sound;
  sound->stamp = file_stamp(name);
  Mix_FreeChunk(sound->chunk);
  sound->chunk = Mix_LoadWAV(name);
  if (!sound->chunk) fprintf(stderr, "%s: error: %s\n", name, Mix_GetError());
  return sound;
}

void audio_play(Audio *audio, const char *name, float pan) {
  Sound *sound = sound_named(audio, name);
  if (!sound || !sound->chunk) return;
  Uint64 now = SDL_GetTicks64();
  int channel = now < sound->next_allowed ? -1 : channel_for(audio, sound);
  if (channel < 0) return;
  sound->next_allowed = now + (Uint64)(sound->gap * 1000);
  audio->channels[channel].sound = sound;
  audio->channels[channel].began = now;
  Mix_HaltChannel(channel); // ending a sound takes the channel's panning with it, so that must come first
  Mix_SetPanning(channel, (Uint8)(255 * (1 - PAN_DEPTH * clamp(pan, 0, 1))),
                 (Uint8)(255 * (1 - PAN_DEPTH * clamp(-pan, 0, 1))));
  Mix_PlayChannel(channel, sound->chunk, 0);
}

void audio_music(Audio *audio, const char *tune, bool loops) {
  bool is_brought = tune && is_brought_by_level(tune);
  uint64_t asked = tune ? hash_text(is_brought ? file_stamp(tune) : 0, tune) : 0;
  if (!audio->is_open || asked == audio->tune) return;
  audio->tune = asked;
  if (!tune) {
    Mix_FadeOutMusic(FADE_MILLISECONDS);
    return;
  }
  drop_music(audio);
  Arena scratch = {0};
  audio->music = Mix_LoadMUS(is_brought ? tune : asset_path(&scratch, "music/%s.ogg", tune));
  if (!audio->music || Mix_PlayMusic(audio->music, loops ? -1 : 0) != 0)
    fprintf(stderr, "squall: cannot play '%s': %s\n", tune, Mix_GetError());
  Mix_ResumeMusic();
  arena_free(&scratch);
}

void audio_pause(Audio *audio, bool paused) {
  if (!audio->is_open) return;
  if (paused) Mix_HaltChannel(-1);
  (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
}
