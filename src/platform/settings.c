#include "platform/settings.h"

#include "level/rules.h"
#include "platform/saved_file.h"

enum { VERSION = 1 };

Settings settings_default(void) {
  return (Settings){.music_volume = 90,
                    .effects_volume = 100,
                    .rumble = true,
                    .speed = FULL_SPEED,
                    .shake = true,
                    .flashes = true,
                    .difficulty = DIFFICULTY_NORMAL,
                    .bindings = DEFAULT_BINDINGS};
}

// A key is written as its name on a US keyboard, or as its scancode where that name would not lead back to it.
static void read_key(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_scalar(reader, node, field, "the name of a key")) return;
  static const char NUMBERED[] = "scancode ";
  long key = SDL_GetScancodeFromName(node->text);
  if (strncmp(node->word, NUMBERED, strlen(NUMBERED)) == 0) {
    char *end;
    key = strtol(node->word + strlen(NUMBERED), &end, 10);
    if (*end) key = 0;
  }
  if ((key > 0 && key < SDL_NUM_SCANCODES) || strcmp(node->word, "none") == 0) {
    *(SDL_Scancode *)out = (SDL_Scancode)key;
    return;
  }
  Suggestion suggestion = {.word = node->word};
  for (int i = 0; i < SDL_NUM_SCANCODES; i++)
    suggestion_offer(&suggestion, text_fold(reader->arena, SDL_GetScancodeName((SDL_Scancode)i)));
  report(reader, node, "unknown key '%s'%s", node->text, did_you_mean(reader, &suggestion));
}

static void read_keys(Reader *reader, const Node *node, const Field *field, void *out) {
  LIST(SDL_Scancode) keys = {0};
  int errors_before = diagnostics_count(reader->diagnostics);
  read_list(reader, node, field, &keys);
  for (int i = 0; i < KEYS_FOR_A_CONTROL && diagnostics_count(reader->diagnostics) == errors_before; i++)
    ((SDL_Scancode *)out)[i] = i < keys.count ? keys.items[i] : SDL_SCANCODE_UNKNOWN;
}

static void read_button(Reader *reader, const Node *node, const Field *field, void *out) {
  const char *names[PAD_BUTTON_COUNT + 2] = {0};
  for (int button = PAD_NONE; button < PAD_BUTTON_COUNT; button++) names[button - PAD_NONE] = button_name(button);
  int index = *(int *)out - PAD_NONE;
  read_choice(reader, node, &(Field){.key = field->key, .words = names}, &index);
  *(int *)out = index + PAD_NONE;
}

#define OWNER Binding
static const Record BINDING_RECORD = {
    .noun = "a control",
    .fields = FIELDS({CUSTOM("keys", keys, read_keys, "up to two keys"), .read_item = read_key,
                      .item_size = sizeof(SDL_Scancode), .most_items = KEYS_FOR_A_CONTROL},
                     {CUSTOM("pad", button, read_button, "a pad's button")}),
};
#undef OWNER

static void read_controls(Reader *reader, const Node *node, const Field *field, void *out) {
  Field controls[CONTROL_COUNT + 1] = {0};
  for (size_t i = 0; i < CONTROL_COUNT; i++)
    controls[i] =
        (Field){.key = CONTROL_NAMES[i], .read = read_nested, .offset = i * sizeof(Binding), .record = &BINDING_RECORD};
  read_record(reader, node, &(Record){.noun = field->help, .fields = controls}, out);
}

#define OWNER Settings
static const Field SETTINGS_FIELDS[] = {
    {.key = "version", .read = read_version, .high = VERSION, .help = "of this format"},
    {PLAIN("full_screen", full_screen, "F11 switches it too")},
    {CHOICE("rotation", rotation, WORDS("0", "90", "180", "270"), "degrees clockwise, for a monitor on its side")},
    {VALUE("music_volume", music_volume, 0, 100, "0 to 100")},
    {VALUE("effects_volume", effects_volume, 0, 100, "0 to 100")},
    {PLAIN("autofire", autofire, "fire without holding the button")},
    {PLAIN("rumble", rumble, "on pads that can")},
    {VALUE("speed", speed, SLOWEST_SPEED, FULL_SPEED, "50 to 100 percent; below 100 marks a score as assisted")},
    {PLAIN("shake", shake, "explosions shake the view")},
    {PLAIN("flashes", flashes, "bright flashes and flicker")},
    {PLAIN("dim_ground", dim_ground, "darken the landscape")},
    {PLAIN("show_hitbox", show_hitbox, "always, and not only while focus is held")},
    {CHOICE("difficulty", difficulty, DIFFICULTY_NAMES, "the last one played")},
    {CUSTOM("player1", bindings.of[0], read_controls, "player one's controls")},
    {CUSTOM("player2", bindings.of[1], read_controls, "player two's controls")},
    {0},
};
static const Record SETTINGS_RECORD = {.noun = "the settings", .fields = SETTINGS_FIELDS};

static void write_key(FILE *file, SDL_Scancode key) {
  if (key == SDL_SCANCODE_UNKNOWN)
    fputs("none", file);
  else if (SDL_GetScancodeFromName(SDL_GetScancodeName(key)) == key)
    write_quoted(file, SDL_GetScancodeName(key));
  else
    fprintf(file, "scancode %d", key);
}

static void write_controls(FILE *file, const Binding *controls) {
  for (int i = 0; i < CONTROL_COUNT; i++) {
    fprintf(file, "  %s: {keys: [", CONTROL_NAMES[i]);
    write_key(file, controls[i].keys[0]);
    if (controls[i].keys[1]) {
      fputs(", ", file);
      write_key(file, controls[i].keys[1]);
    }
    fprintf(file, "], pad: %s}\n", button_name(controls[i].button));
  }
}

static void write_settings(FILE *file, const void *settings) {
  enum { COMMENT_COLUMN = 22 };
  fputs("# Squall's settings. Keys are named by their place on a US keyboard.\n", file);
  for (const Field *field = SETTINGS_FIELDS; field->key; field++) {
    const void *value = (const char *)settings + field->offset;
    int width = fprintf(file, "%s: ", field->key);
    if (field->read == read_version) width += fprintf(file, "%d", VERSION);
    if (field->read == read_int) width += fprintf(file, "%d", *(const int *)value);
    if (field->read == read_bool) width += fprintf(file, "%s", *(const bool *)value ? "true" : "false");
    if (field->read == read_choice) width += fprintf(file, "%s", field->words[*(const int *)value]);
    fprintf(file, "%*s # %s\n", greatest_int(0, COMMENT_COLUMN - width), "", field->help);
    if (field->read == read_controls) write_controls(file, value);
  }
}

void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after) {
  for (const Field *field = SETTINGS_FIELDS; field->key; field++) {
    if (field->read == read_version) continue;
    size_t size = field->read == read_bool       ? sizeof(bool)
                  : field->read == read_controls ? sizeof(Bindings) / MAX_PLAYERS
                                                 : sizeof(int);
    const char *value = (const char *)after + field->offset;
    if (memcmp(value, (const char *)before + field->offset, size) != 0)
      memcpy((char *)settings + field->offset, value, size);
  }
}

static char *settings_path(Arena *arena, const char *folder) { return arena_format(arena, "%ssettings.yaml", folder); }

bool settings_load(Settings *settings, const char *folder, Diagnostics *diagnostics) {
  Arena scratch = {0};
  *settings = settings_default();
  bool is_sound = saved_file_read(&scratch, settings_path(&scratch, folder), &SETTINGS_RECORD, settings, diagnostics);
  arena_free(&scratch);
  return is_sound;
}

bool settings_save(const Settings *settings, const char *folder, Diagnostics *diagnostics) {
  Arena scratch = {0};
  // It is checked again now, since it may have been edited while the game ran.
  bool saved = settings_load(&(Settings){0}, folder, diagnostics) &&
               saved_file_write(settings_path(&scratch, folder), write_settings, settings, diagnostics);
  arena_free(&scratch);
  return saved;
}
