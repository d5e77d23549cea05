#include "view/popups.h"

#include "view/style.h"

enum { POPUP_TICKS = 54, POPUP_WIDTH = 44, POPUP_HEIGHT = 13 };

static float y_at(const Popup *popup, float age) {
  return popup->at.y - 8 - 22 * eased(-POPUP_TICKS, POPUP_TICKS, age);
}

static bool is_showing(const Popup *popup, int tick) { return tick - popup->born < POPUP_TICKS; }

static bool is_in_the_way(const Popup *old, const Popup *new) {
  return is_showing(old, new->born) && fabsf(old->at.x - new->at.x) < POPUP_WIDTH &&
         fabsf(y_at(old, (float)(new->born - old->born)) - y_at(new, 0)) < POPUP_HEIGHT;
}

static int64_t worth(const Popup *popup) { return (int64_t)popup->points * popup->multiplier; }

void popups_add(Popups *popups, Popup popup) {
  const Popup *end = popups->items + popups->count;
  for (const Popup *old = popups->items; old < end; old++)
    if (is_in_the_way(old, &popup) && worth(old) > worth(&popup)) return;
  popups->count = 0;
  for (const Popup *old = popups->items; old < end; old++)
    if (is_showing(old, popup.born) && !is_in_the_way(old, &popup)) popups->items[popups->count++] = *old;
  if (popups->count < MAX_POPUPS) popups->items[popups->count++] = popup;
}

void popups_draw(const Popups *popups, Graphics *graphics, float ticks) {
  for (const Popup *popup = popups->items; popup < popups->items + popups->count; popup++) {
    float age = ticks + 1 - (float)popup->born;
    if (age < 0 || age > POPUP_TICKS) continue;
    TextStyle style = display_style(popup->points < 1000 ? 11 : 15, popup->multiplier > 1 ? ICE : GOLD, ALIGN_CENTRE);
    style = see_through(style, eased(POPUP_TICKS, POPUP_TICKS - 16, age));
    float y = y_at(popup, age);
    if (popup->multiplier > 1)
      graphics_text(graphics, style, popup->at.x, y, "%s ×%d", points_text(popup->points).text, popup->multiplier);
    else
      graphics_text(graphics, style, popup->at.x, y, "%s", points_text(popup->points).text);
  }
}
