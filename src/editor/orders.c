// What the workshop can be told to do, by a key or by its button on the toolbar.
#include "editor/desk.h"

static void save(Workshop *workshop) { workshop_save(workshop); }

static void step_through_history(Workshop *workshop, bool (*step)(Document *), const char *otherwise) {
  if (step(&workshop->document))
    workshop_reload(workshop);
  else
    workshop_say(workshop, false, "%s", otherwise);
}

static void undo(Workshop *workshop) { step_through_history(workshop, document_undo, "There is nothing to undo."); }
static void redo(Workshop *workshop) { step_through_history(workshop, document_redo, "There is nothing to redo."); }
static void toggle_playing(Workshop *workshop) { workshop->is_playing = !workshop->is_playing; }

static void toggle_wall_tool(Workshop *workshop) {
  workshop->draws_walls = !workshop->draws_walls;
  workshop->brush = 0;
}

static void next_seed(Workshop *workshop) {
  workshop->setup.seed++;
  workshop_reload(workshop);
}

static void next_difficulty(Workshop *workshop) {
  workshop->setup.difficulty = (workshop->setup.difficulty + 1) % DIFFICULTY_COUNT;
  workshop_reload(workshop);
}

// From repeating the last flight, to standing and firing, to holding fire, and round to firing again.
static void next_ghost(Workshop *workshop) {
  workshop_set_ghost(workshop, (Ghost){.fires = workshop->ghost.count || !workshop->ghost.fires});
}

// The first press marks where the loop begins, the second where it ends, and the third clears it.
static void mark_loop(Workshop *workshop) {
  if (workshop->loop_from == NOTHING) {
    workshop->loop_from = workshop->cursor;
  } else if (workshop->loop_to == NOTHING && workshop->cursor != workshop->loop_from) {
    workshop->loop_to = greatest_int(workshop->loop_from, workshop->cursor);
    workshop->loop_from = least_int(workshop->loop_from, workshop->cursor);
  } else {
    workshop->loop_from = workshop->loop_to = NOTHING;
  }
}

// Each press undoes one layer: the tool, then the selection, then the workshop itself.
void orders_escape(Workshop *workshop) {
  if (workshop->brush || workshop->draws_walls)
    workshop->brush = workshop->draws_walls = false;
  else if (workshop->wave != NOTHING || workshop->wall != NOTHING)
    workshop_select(workshop, NOTHING);
  else if (store_has_unsaved(&workshop->store, &workshop->document))
    workshop->is_asking_to_leave = true;
  else
    workshop->is_leaving = true;
}

typedef enum {
  SAVE,
  UNDO,
  REDO,
  FLY,
  PLAY,
  LOOP,
  WALL,
  COPY,
  DELETE,
  SEED,
  DIFFICULTY,
  GHOST,
  ESCAPE,
  ORDER_COUNT
} OrderName;

static const struct {
  const char *label, *key_name;
  SDL_Keycode key;
  bool with_control, edits;
  void (*obey)(Workshop *workshop);
} ORDERS[ORDER_COUNT] = {
    [SAVE] = {"Save", "Ctrl+S", SDLK_s, true, false, save},
    [UNDO] = {"Undo", "Ctrl+Z", SDLK_z, true, false, undo},
    [REDO] = {"Redo", "Ctrl+Y", SDLK_y, true, false, redo},
    [FLY] = {"Fly", "Enter", SDLK_RETURN, false, true, workshop_fly},
    [PLAY] = {"Play", "Space", SDLK_SPACE, false, false, toggle_playing},
    [LOOP] = {"Loop", "L", SDLK_l, false, false, mark_loop},
    [WALL] = {"Wall", "W", SDLK_w, false, true, toggle_wall_tool},
    [COPY] = {"Copy", "Ctrl+D", SDLK_d, true, true, edit_copy_wave},
    [DELETE] = {"Delete", "Del", SDLK_DELETE, false, true, edit_delete_selection},
    [SEED] = {"Seed", "N", SDLK_n, false, false, next_seed},
    [DIFFICULTY] = {NULL, "D", SDLK_d, false, false, next_difficulty},
    [GHOST] = {NULL, "G", SDLK_g, false, false, next_ghost},
    [ESCAPE] = {NULL, NULL, SDLK_ESCAPE, false, false, orders_escape},
};

static void obey(Workshop *workshop, OrderName order) {
  if (!ORDERS[order].edits || workshop_can_edit(workshop)) ORDERS[order].obey(workshop);
}

typedef enum { SAVE_AND_LEAVE, DISCARD, STAY, ANSWER_COUNT } Answer;

static void answer(Workshop *workshop, Answer choice) {
  workshop->is_asking_to_leave = false;
  workshop->is_leaving = choice == DISCARD || (choice == SAVE_AND_LEAVE && workshop_save(workshop));
}

static void move_cursor(Workshop *workshop, SDL_Keycode key, bool is_fine) {
  int step = is_fine ? 1 : TICKS_PER_SECOND / 2;
  workshop->is_playing = false;
  workshop_seek(workshop, key == SDLK_HOME  ? 0
                          : key == SDLK_END ? LONGEST_SURVEY
                                            : workshop->cursor + (key == SDLK_LEFT ? -step : step));
  timeline_reveal_cursor(workshop);
}

void orders_press_key(Workshop *workshop, const SDL_KeyboardEvent *event) {
  const SDL_Keysym *pressed = &event->keysym;
  SDL_Keycode key = pressed->sym == SDLK_BACKSPACE  ? SDLK_DELETE
                    : pressed->sym == SDLK_KP_ENTER ? SDLK_RETURN
                                                    : pressed->sym;
  bool control = pressed->mod & (KMOD_CTRL | KMOD_GUI), shift = pressed->mod & KMOD_SHIFT;
  // In a layout without Latin letters, the letters are where a US keyboard has them.
  if (key > 0x7f && pressed->scancode >= SDL_SCANCODE_A && pressed->scancode <= SDL_SCANCODE_Z)
    key = SDLK_a + (SDL_Keycode)(pressed->scancode - SDL_SCANCODE_A);
  // A held Enter or Esc would run on through the next thing that it means, and Alt+Enter is for the full screen.
  bool may_repeat = key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_z || key == SDLK_y;
  if ((event->repeat && !may_repeat) || pressed->mod & KMOD_ALT) return;
  if (workshop->is_asking_to_leave) {
    if (key == SDLK_s || key == SDLK_RETURN || key == SDLK_d || key == SDLK_ESCAPE)
      answer(workshop, key == SDLK_d ? DISCARD : key == SDLK_ESCAPE ? STAY : SAVE_AND_LEAVE);
    return;
  }
  *workshop->message = '\0';
  if (control && shift && key == SDLK_z) key = SDLK_y;
  if (key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_HOME || key == SDLK_END) move_cursor(workshop, key, shift);
  int overlay = (int)pressed->scancode - SDL_SCANCODE_1;
  if (overlay >= 0 && overlay < OVERLAY_COUNT) workshop->overlays[overlay] ^= true;
  for (OrderName order = 0; order < ORDER_COUNT; order++)
    if (ORDERS[order].key == key && ORDERS[order].with_control == control) obey(workshop, order);
}

static void press_order(Workshop *workshop, const Drag *drag) {
  workshop->drag.gesture = NULL;
  obey(workshop, (OrderName)drag->index);
}

static const char *label_of(Workshop *workshop, OrderName order) {
  if (order == SEED) return arena_format(&workshop->scratch, "Seed %d", (int)workshop->setup.seed);
  if (order == DIFFICULTY) return DIFFICULTY_NAMES[workshop->setup.difficulty];
  if (order == GHOST)
    return workshop->ghost.count ? "Ghost repeats" : workshop->ghost.fires ? "Ghost fires" : "Ghost idles";
  return ORDERS[order].label;
}

void draw_toolbar(Workshop *workshop, Rect area) {
  static const Gesture ORDER = {.press = press_order};
  bool has_unsaved = store_has_unsaved(&workshop->store, &workshop->document);
  const bool is_on[ORDER_COUNT] = {[SAVE] = has_unsaved,
                                   [PLAY] = workshop->is_playing,
                                   [LOOP] = workshop->loop_from != NOTHING,
                                   [WALL] = workshop->draws_walls};
  canvas_shade(&workshop->app->graphics->canvas, area, RGB(0x1a2b47), PANE_COLOUR);
  float x = 6;
  for (OrderName order = 0; order < ESCAPE; order++) {
    if (order == FLY || order == WALL || order == SEED) x += 10;
    x += draw_button(workshop, (Rect){x, area.y + 6, 0, area.height - 12}, label_of(workshop, order),
                     ORDERS[order].key_name, is_on[order], &ORDER, (int)order) +
         3;
  }
  graphics_text(workshop->app->graphics,
                fitted(body_style(14, has_unsaved ? GOLD : ICE, ALIGN_RIGHT), greatest(20, area.width - x - 16)),
                area.width - 10, rect_centre(area).y, "%s%s", path_name(workshop->store.path), has_unsaved ? " *" : "");
}

static void press_answer(Workshop *workshop, const Drag *drag) {
  workshop->drag.gesture = NULL;
  answer(workshop, (Answer)drag->index);
}

void draw_leaving_question(Workshop *workshop) {
  static const Gesture ANSWER = {.press = press_answer};
  static const char *const LABELS[ANSWER_COUNT][2] = {{"Save", "S"}, {"Discard", "D"}, {"Stay", "Esc"}};
  Rect all = {0, 0, workshop->desk.x, workshop->desk.y};
  canvas_fill(&workshop->app->graphics->canvas, all, faded(NIGHT, 0.7f));
  hotspot_add(workshop, all, &INERT, 0);
  Rect box = draw_pane(workshop, (Rect){all.width / 2 - 190, all.height / 2 - 70, 380, 124}, "UNSAVED EDITS");
  graphics_text(workshop->app->graphics, fitted(body_style(16, WHITE, ALIGN_LEFT), box.width), box.x, box.y + 20,
                "Save %s before leaving?", path_name(workshop->store.path));
  for (Answer choice = 0; choice < ANSWER_COUNT; choice++)
    draw_button(workshop, (Rect){box.x + (float)choice * 122, box.y + 52, 116, 32}, LABELS[choice][0],
                LABELS[choice][1], choice == SAVE_AND_LEAVE, &ANSWER, (int)choice);
}
