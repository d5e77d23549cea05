#include "view/particles.h"

enum { SIGHT_MARGIN = 200 };

void particles_add(Particles *particles, Particle particle) {
  if (particles->count == MAX_PARTICLES) return;
  if (particle.size == 0) particle.size = 1;
  if (!particle.colour.a) particle.colour = WHITE;
  if (!particle.life) particle.life = greatest_int(1, sprite_ticks(particle.sprite));
  particles->items[particles->count++] = particle;
}

void particles_step(Particles *particles, float scroll_step) {
  particles->scroll_step = scroll_step;
  int kept = 0;
  for (int i = 0; i < particles->count; i++) {
    Particle *particle = &particles->items[i];
    particle->at.y += scroll_step * particle->scroll;
    if (++particle->age > 0) {
      particle->velocity = vec2_scale(particle->velocity, 1 - particle->drag);
      particle->at = vec2_add_scaled(particle->at, particle->velocity, TICK_SECONDS);
      particle->heading += particle->spin;
    }
    // A wreck can be longer than the screen.
    float reach = greatest(SIGHT_MARGIN, particle->sprite->cell.y / 2 / ART_PIXELS_PER_UNIT);
    if (particle->age < particle->life && rect_contains(rect_grow(FIELD, reach), particle->at))
      particles->items[kept++] = *particle;
  }
  particles->count = kept;
}

void particles_jump(Particles *particles, int ticks, float scrolled) {
  int kept = 0;
  for (int i = 0; i < particles->count; i++) {
    Particle particle = particles->items[i];
    particle.age += ticks;
    particle.at.y += scrolled * particle.scroll;
    if (particle.life == UNTIL_OUT_OF_SIGHT && particle.age >= 0) particles->items[kept++] = particle;
  }
  particles->count = kept;
}

void particles_draw(const Particles *particles, Canvas *canvas, Depth depth, float blend) {
  float behind = 1 - blend;
  for (const Particle *particle = particles->items; particle < particles->items + particles->count; particle++) {
    if (particle->depth != depth || particle->age < 0) continue;
    float age = greatest(0, (float)particle->age - behind), left = 1 - age / (float)particle->life;
    Pose pose = pose_at(vec2_add_scaled(particle->at, particle->velocity, -behind * TICK_SECONDS),
                        particle->size + particle->growth * (1 - left * left));
    pose.at.y -= behind * particles->scroll_step * particle->scroll;
    pose.heading = particle->heading;
    pose.frame = particle->sprite->fps > 0 ? sprite_frame(particle->sprite, age) : particle->frame;
    pose.colour =
        particle->fades ? faded(particle->colour, particle->blend == LIGHT ? left * left : left) : particle->colour;
    pose.blend = particle->blend;
    if (depth == ON_THE_GROUND) sprite_draw_shadow(canvas, particle->sprite, pose, particle->sprite->altitude);
    sprite_draw(canvas, particle->sprite, pose);
  }
}
