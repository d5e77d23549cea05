// Takes the workshop's events: the mouse acts on hotspots, whose hints show in the status line, and keys are passed on.
#include "editor/desk.h"

static const float DRAG_SLOP = 3; // a press that moves less than this is a click

static bool make_drag_edit(Workshop *workshop) {
  workshop->drag_is_pending = false;
  document_revert(&workshop->document);
  return workshop->drag.gesture->edit(workshop, &workshop->drag);
}

void controls_catch_up(Workshop *workshop) {
  const Gesture *gesture = workshop->drag.gesture;
  if (!gesture || !workshop->drag_is_pending) return;
  workshop->drag_is_pending = false;
  if (gesture->move) gesture->move(workshop, &workshop->drag);
  if (gesture->edit && workshop_can_edit(workshop)) workshop_try(workshop, make_drag_edit(workshop));
}

static void press_button(Workshop *workshop, Uint8 button) {
  if (workshop->typed_field && !inspector_finish_typing(workshop)) {
    workshop->typed_field = NULL; // the click gives up on it, and the reason stays to be read
    return;
  }
  if (workshop->drag.gesture) return;
  if (workshop->hotspots_are_stale) workshop_draw(workshop);
  const Hotspot *hotspot = hotspot_at(workshop, workshop->mouse);
  if (!hotspot) return;
  Drag drag = {hotspot->gesture, hotspot->index, workshop->mouse, workshop->mouse};
  *workshop->message = '\0';
  if (button == SDL_BUTTON_RIGHT && drag.gesture->other_button) drag.gesture->other_button(workshop, &drag);
  if (button != SDL_BUTTON_LEFT) return;
  workshop->drag = drag;
  if (drag.gesture->press) drag.gesture->press(workshop, &drag);
}

static void release_button(Workshop *workshop) {
  const Gesture *gesture = workshop->drag.gesture;
  if (gesture && gesture->move && workshop->drag_is_pending) gesture->move(workshop, &workshop->drag);
  if (gesture && gesture->edit && workshop_can_edit(workshop) &&
      (workshop->drag.has_moved || gesture->edits_on_a_click)) {
    bool is_applied = workshop_apply(workshop, make_drag_edit(workshop));
    if (is_applied && gesture->done) gesture->done(workshop, &workshop->drag);
  }
  workshop->drag.gesture = NULL;
}

// SDL gives the mouse in the window's units, which on HiDPI are not pixels.
static void move_mouse(Workshop *workshop, int x, int y) {
  int width, height;
  SDL_GetWindowSize(workshop->app->display.window, &width, &height);
  workshop->mouse = vec2((float)x * workshop->desk.x / (float)width, (float)y * workshop->desk.y / (float)height);
  Drag *drag = &workshop->drag;
  if (!drag->gesture) return;
  drag->has_moved |= !vec2_within(workshop->mouse, drag->from, DRAG_SLOP);
  workshop->drag_is_pending = drag->has_moved;
  if (drag->has_moved) drag->to = workshop->mouse;
}

static void turn_wheel(Workshop *workshop, int notches) {
  if (rect_contains(workshop->timeline, workshop->mouse)) timeline_turn_wheel(workshop, notches);
  if (rect_contains(workshop->palette, workshop->mouse)) workshop->first_palette_row -= notches;
  if (rect_contains(workshop->inspector, workshop->mouse)) workshop->first_inspector_row -= notches;
  if (rect_contains(workshop->field, workshop->mouse))
    workshop->zoom = clamp(workshop->zoom * powf(1.12f, (float)notches), 0.35f, 1);
}

void controls_handle(Workshop *workshop, const SDL_Event *event) {
  switch (event->type) {
  case SDL_MOUSEMOTION: move_mouse(workshop, event->motion.x, event->motion.y); break;
  case SDL_MOUSEBUTTONDOWN:
    move_mouse(workshop, event->button.x, event->button.y);
    press_button(workshop, event->button.button);
    break;
  case SDL_MOUSEBUTTONUP:
    move_mouse(workshop, event->button.x, event->button.y);
    if (event->button.button == SDL_BUTTON_LEFT) release_button(workshop);
    break;
  case SDL_MOUSEWHEEL:
    if (workshop->level && !workshop->drag.gesture) turn_wheel(workshop, event->wheel.y);
    break;
  case SDL_KEYDOWN:
  case SDL_TEXTINPUT:
    if (workshop->typed_field)
      inspector_handle_typing(workshop, event);
    else if (event->type == SDL_KEYDOWN && !workshop->drag.gesture)
      orders_press_key(workshop, &event->key);
    break;
  case SDL_CONTROLLERBUTTONDOWN: // someone with only a pad must still be able to get out
    if (event->cbutton.button == SDL_CONTROLLER_BUTTON_B && !workshop->drag.gesture) orders_escape(workshop);
    break;
  default: break;
  }
  workshop->hotspots_are_stale |= event->type != SDL_MOUSEMOTION;
  if (!workshop->typed_field) SDL_StopTextInput();
  if (workshop->is_leaving) workshop_leave(workshop->app);
}

void draw_status(Workshop *workshop, Rect area) {
  Graphics *graphics = workshop->app->graphics;
  const Hotspot *under = hotspot_at(workshop, workshop->mouse);
  const char *hint = under && under->gesture->hint ? under->gesture->hint : "";
  Colour colour = !*workshop->message ? ICE : workshop->message_is_trouble ? RGB(0xff8a78) : GOLD;
  graphics_text(graphics, fitted(body_style(14, colour, ALIGN_LEFT), area.width - 24), 12, area.y + 14, "%s",
                *workshop->message ? workshop->message : hint);
  graphics_text(
      graphics, body_style(12, STEEL, ALIGN_LEFT), 12, area.y + 34,
      "← →  Scrub       Shift+← →  One tick       Home, End  Either end       Wheel  Zoom or scroll       Right click  Delete       Esc  Deselect, then leave");
}
