#include "screens/meter.h"

#include "view/style.h"

void meter_note(Meter *meter, double frame_seconds, double work_seconds) {
  meter->frames[meter->next] = (float)frame_seconds * 1000;
  meter->work[meter->next] = (float)work_seconds * 1000;
  meter->next = (meter->next + 1) % METER_FRAMES;
}

static Words summary(const char *label, const float *times) {
  float total = 0, worst = 0;
  for (int i = 0; i < METER_FRAMES; i++) total += times[i], worst = greatest(worst, times[i]);
  return words_of("%s %.1f ms, at worst %.1f", label, total / METER_FRAMES, worst);
}

void meter_draw(const Meter *meter, Graphics *graphics, const World *world) {
  enum { LEFT = 14, TOP = 160, LINE = 15, GRAPH_HEIGHT = 34, BAR = 2 };
  Canvas *canvas = &graphics->canvas;
  Words lines[7] = {summary("Frame", meter->frames), summary("Own work", meter->work),
                    words_of("%d draws", canvas->draws)};
  int count = 3;
  if (world) {
    lines[count++] = words_of("%d enemies, %d guns firing", world->enemy_count, world->volley_count);
    lines[count++] = words_of("%d bullets, %d scripted", world->bullets.count, world->bullets.scripted);
    lines[count++] = words_of("%d shots, %d pickups", world->shots.count, world->item_count);
    lines[count++] = words_of("%d dropped by full pools", world->dropped + world->bullets.dropped);
  }
  canvas_fill(canvas, rect_grow((Rect){LEFT, TOP, METER_FRAMES * BAR, (float)(GRAPH_HEIGHT + 4 + count * LINE)}, 6),
              faded(NIGHT, 0.8f));
  // A unit is a millisecond, so a frame at 60 Hz comes halfway up.
  for (int i = 0; i < METER_FRAMES; i++)
    for (int is_work = 0; is_work < 2; is_work++) {
      float height = least((is_work ? meter->work : meter->frames)[(meter->next + i) % METER_FRAMES], GRAPH_HEIGHT);
      canvas_fill(canvas, (Rect){(float)(LEFT + i * BAR), TOP + GRAPH_HEIGHT - height, BAR, height},
                  is_work ? GOLD : faded(ICE, 0.4f));
    }
  for (int i = 0; i < count; i++)
    graphics_text(graphics, body_style(12, i == 1 ? GOLD : WHITE, ALIGN_LEFT), LEFT,
                  (float)(TOP + GRAPH_HEIGHT + 12 + i * LINE), "%s", lines[i].text);
}
