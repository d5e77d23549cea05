// The keys of the weather.
#include "load/loader.h"

static void finish_weather(Reader *reader, const Node *node, void *out) {
  (void)reader, (void)node;
  ((Weather *)out)->is_named = true;
}

#define OWNER Weather
static const Field WEATHER_FIELDS[] = {
    {VALUE("clouds", clouds, 0, MAX_CLOUD_LAYERS, "how many layers of cloud pass under the aircraft")},
    {CUSTOM("cloud_colour", cloud_colour, read_colour, "as six hex digits")},
    {VALUE("cloud_opacity", cloud_opacity, 0, 1, "how much the clouds hide")},
    {CHOICE("falls", falls, WORDS("nothing", "rain", "snow", "sand", "leaves", "embers", "stars"),
            "what fills the air; among stars, aircraft cast no shadows")},
    {VALUE("amount", amount, 0, 8, "how much of it there is")},
    {VALUE("wind", wind, -2000, 2000, "how fast it is blown to the right")},
    {VALUE("lightning", lightning, 1, MAX_SECONDS, "the time between strikes")},
    {CUSTOM("light", light, read_colour, "tints the ground and its units, as six hex digits")},
    {0},
};
const Record WEATHER_RECORD = {"the weather", WEATHER_FIELDS, sizeof(OWNER), &(OWNER)FAIR_WEATHER,
                               .finish = finish_weather};
