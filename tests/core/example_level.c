#include "core/example_level.h"

#include "sim/world.h"
#include "support/scratch.h"

const char EXAMPLE_LEVEL[] =
    "name: Example\n"
    "scroll: 45                       # ground speed; 0 stands still\n"
    "include: [my-enemies.yaml]       # relative to this file\n"
    "\n"
    "paths:\n"
    "  hook: [[0, 200], [-100, 300], [-300, 300]]\n"
    "  orbit: {points: [[80, 80], [0, 160], [-80, 80], [0, 0]], curve: smooth, end: loop}\n"
    "\n"
    "patterns:\n"
    "  shell:\n"
    "    - fire: {aim: heading, speed: 120, expire: 5}\n"
    "  fan:\n"
    "    - fire: {aim: player, count: 3, spread: 30, speed: 160}   # 30 degrees from first to last\n"
    "    - wait: 0.2\n"
    "    - fire: {ring: 12, speed: 220}\n"
    "  spiral: {bulletml: spiral.xml}\n"
    "\n"
    "enemies:\n"
    "  dart: {sprite: dart, health: 1, score: 100, radius: 14, speed: 150, path: hook}\n"
    "  fast_dart: {like: dart, speed: 260}\n"
    "  hunter:\n"
    "    speed: 140\n"
    "    leave: 12                    # seconds until it gives up and flies off\n"
    "    steer: {chase: 5, avoid_shots: 8, avoid_enemies: 2, sensor: 90, threshold: 1, idle: wander}\n"
    "  gunship:\n"
    "    speed: 300\n"
    "    glide: {to: [240, 120]}\n"
    "  tank:\n"
    "    layer: ground\n"
    "    speed: 40\n"
    "    patrol: {start: down}\n"
    "    guns:\n"
    "      - {pattern: shell, first: 1, every: 2}\n"
    "  bat:\n"
    "    moods:                       # it starts in the first\n"
    "      sleep: {for: 0.5..1, when: {player_within: 346}, next: seek}\n"
    "      seek: {for: 1, next: attack}\n"
    "      attack: {for: 2, swoop: {depth: 220, sideways: 90}, next: sleep}\n"
    "  wizard:\n"
    "    moods:\n"
    "      sleep: {for: 0.5..1, when: {player_within: 346}, next: seek}\n"
    "      seek: {for: 1, warp: {distance: 120..200}, next: attack}\n"
    "      attack: {for: 1, guns: [{pattern: fan}], next: sleep}\n"
    "\n"
    "walls:\n"
    "  - [0, -900, 480, 20]           # x, y, width, height, on the ground\n"
    "\n"
    "waves:\n"
    "  - {at: 2, enemy: dart, count: 8, every: 0.5..1.5, x: 60..420}\n"
    "  - {after: 7, enemy: dart, count: 5, every: 0.3, x: 60..200, together: true, mirror: true}\n"
    "  - {at: 12, until: 40, enemy: hunter, every: 2..4}\n"
    "  - {enemy: tank, place: [120, -860]}\n";

const char EXAMPLE_ENEMIES[] = "enemies:\n"
                               "  spinner:\n"
                               "    like: gunship\n"
                               "    guns: [{pattern: spiral, every: 2}]\n";

const char EXAMPLE_BULLETML[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!DOCTYPE bulletml SYSTEM \"bulletml.dtd\">\n"
    "<bulletml type=\"vertical\">\n"
    "  <action label=\"top\">\n"
    "    <repeat><times>20</times><action><fireRef label=\"arm\"><param>13.5</param></fireRef><wait>4</wait></action></repeat>\n"
    "  </action>\n"
    "  <fire label=\"arm\">\n"
    "    <direction type=\"sequence\">$1</direction>\n"
    "    <bullet><action><changeSpeed><speed>1.5 + $rank * (2 - $rand)</speed><term>30</term></changeSpeed></action></bullet>\n"
    "  </fire>\n"
    "</bulletml>\n";

const char *example_level_write(void) {
  scratch_write("my-enemies.yaml", EXAMPLE_ENEMIES);
  scratch_write("spiral.xml", EXAMPLE_BULLETML);
  return scratch_write("example.yaml", EXAMPLE_LEVEL);
}

uint64_t level_fingerprint(const Level *level, int seconds) {
  Setup setup = setup_for_watching(1, PLAYER_START);
  World *world = world_create(level, &setup);
  uint64_t hash = hash_text(0, level->name);
  for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    world_step(world, (Command[MAX_PLAYERS]){0});
    hash = hash_integer(hash, world_hash(world));
  }
  world_free(world);
  return hash;
}
