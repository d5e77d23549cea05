// squall map: a whole stage on one sheet.
#include "editor/map.h"

#include "cli/complaints.h"
#include "cli/options.h"
#include "cli/picture.h"

static int map(const Options *options) {
  Level *level = load_or_complain(options->files[0]);
  if (!level) return EXIT_BAD_FILE;
  // The ghost holds its fire, so that every enemy flies the whole of its way.
  Survey *survey = survey_open(level, (Setup){options->seed, options->difficulty, .players = 1}, (Ghost){0});
  survey_extend(survey, LONGEST_SURVEY);
  Vec2 size = map_size(survey);
  Picture picture;
  bool is_saved = picture_open(&picture, (int)size.x, (int)size.y, 1, 1);
  if (is_saved) {
    map_draw(picture.graphics, survey);
    picture_keep(&picture, 0);
    is_saved = picture_save(&picture, options->output);
  }
  picture_close(&picture);
  survey_close(survey);
  level_free(level);
  return is_saved ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

const CliCommand MAP_COMMAND = {"map",
                                "LEVEL -o OUT.png",
                                "Draws the whole stage on one sheet: ground, spawns, paths and a graph of intensity.",
                                1,
                                1,
                                OPTION_SEED | OPTION_DIFFICULTY | OPTION_OUTPUT,
                                OPTION_OUTPUT,
                                map};
