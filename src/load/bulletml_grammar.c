#include "load/bulletml_grammar.h"

#include "load/format.h"

typedef struct {
  const char *name;
  const char *const *once;  // children that may stand once
  const char *const *many;  // children that may stand any number of times
  const char *const *needs; // children that must stand; "action" and "bullet" may be given as references
  const char *const *types;
} Rule;

#define SPEED_TYPES WORDS("absolute", "relative", "sequence")

static const Rule RULES[] = {
    {"bulletml", .many = WORDS("action", "bullet", "fire"), .types = WORDS("none", "vertical", "horizontal")},
    {"action", .many = WORDS("repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish",
                             "action", "actionRef")},
    {"bullet", WORDS("direction", "speed"), .many = WORDS("action", "actionRef")},
    {"fire", WORDS("direction", "speed", "bullet", "bulletRef"), .needs = WORDS("bullet")},
    {"repeat", WORDS("times", "action", "actionRef"), .needs = WORDS("times", "action")},
    {"changeDirection", WORDS("direction", "term"), .needs = WORDS("direction", "term")},
    {"changeSpeed", WORDS("speed", "term"), .needs = WORDS("speed", "term")},
    {"accel", WORDS("horizontal", "vertical", "term"), .needs = WORDS("term")},
    {"actionRef", .many = WORDS("param")},
    {"bulletRef", .many = WORDS("param")},
    {"fireRef", .many = WORDS("param")},
    {"direction", .types = WORDS("aim", "absolute", "relative", "sequence")},
    {"speed", .types = SPEED_TYPES},
    {"horizontal", .types = SPEED_TYPES},
    {"vertical", .types = SPEED_TYPES},
};

static const Rule *rule_for(const char *name) {
  static const Rule LEAF = {0};
  for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++)
    if (strcmp(RULES[i].name, name) == 0) return &RULES[i];
  return &LEAF;
}

static bool offer_all(Suggestion *suggestion, const char *const *words) {
  if (words && word_index(words, suggestion->word) >= 0) return true;
  for (; words && *words; words++) suggestion_offer(suggestion, *words);
  return false;
}

// Counts the children called `name` or `nameRef`.
static int count_children(const Element *element, const char *name) {
  int count = 0;
  size_t length = strlen(name);
  for (int i = 0; i < element->children.count; i++) {
    const char *child = element->children.items[i]->name;
    count += strncmp(child, name, length) == 0 && (!child[length] || strcmp(child + length, "Ref") == 0);
  }
  return count;
}

// Editors add attributes of their own, so only one that looks like a slip for ours is a mistake.
static void check_attributes(Reader *reader, const Element *element, const Rule *rule) {
  bool has_slip = false;
  for (int i = 0; i < element->other_attributes.count; i++) {
    const char *attribute = element->other_attributes.items[i];
    Suggestion name = {.word = text_fold(reader->arena, attribute)};
    suggestion_offer(&name, "label");
    suggestion_offer(&name, "type");
    if (!name.nearest || strchr(attribute, ':')) continue;
    report(reader, element, "<%s> has no attribute '%s'%s", element->name, attribute, did_you_mean(reader, &name));
    has_slip = true;
  }
  if (strstr(element->name, "Ref") && !element->label && !has_slip)
    report(reader, element, "<%s> needs a label, as in label=\"name\"", element->name);
  Suggestion type = {.word = element->type};
  if (element->type && rule->types && !offer_all(&type, rule->types))
    report(reader, element, "<%s> has no type '%s'%s", element->name, element->type, did_you_mean(reader, &type));
}

static void check(Reader *reader, const Element *element) {
  const Rule *rule = rule_for(element->name);
  check_attributes(reader, element, rule);
  if ((rule->once || rule->many) && strpbrk(element->text.items, "0123456789$"))
    report(reader, element, "<%s> holds elements, so the value written straight inside it would be ignored",
           element->name);
  bool all_known = true;
  for (int i = 0; i < element->children.count; i++) {
    const Element *child = element->children.items[i];
    Suggestion name = {.word = child->name};
    if (offer_all(&name, rule->once) || offer_all(&name, rule->many)) {
      check(reader, child);
    } else {
      report(reader, child, "<%s> cannot stand inside <%s>%s", child->name, element->name, did_you_mean(reader, &name));
      all_known = false;
    }
  }
  for (const char *const *name = rule->once; name && *name; name++)
    if (!strstr(*name, "Ref") && count_children(element, *name) > 1)
      report(reader, element, "<%s> has more than one <%s>", element->name, *name);
  for (const char *const *name = rule->needs; all_known && name && *name; name++)
    if (!count_children(element, *name)) report(reader, element, "<%s> needs <%s>", element->name, *name);
}

bool bulletml_is_well_formed(const Element *root, Diagnostics *diagnostics) {
  Arena scratch = {0};
  Reader reader = {.arena = &scratch, .diagnostics = diagnostics};
  int errors_before = diagnostics_count(diagnostics);
  if (strcmp(root->name, "bulletml") == 0)
    check(&reader, root);
  else
    report(&reader, root, "a BulletML file begins with <bulletml>, not <%s>", root->name);
  arena_free(&scratch);
  return diagnostics_count(diagnostics) == errors_before;
}
