#include "load/bulletml.h"

#include "base/names.h"
#include "load/bulletml_grammar.h"
#include "load/format.h"
#include "load/formula.h"

enum { MAX_PARAMETERS = 16 };

// An instruction whose target is not known yet.
typedef struct {
  int instruction;
  const Element *element;
} Pending;

typedef struct {
  Reader reader;
  Pattern *pattern;
  bool horizontal;
  Names labels; // "action top" to its address + 1
  LIST(Pending) calls, bullets;
} Compiler;

static bool is(const Element *element, const char *name) { return strcmp(element->name, name) == 0; }

static const Element *child_named(const Element *element, const char *name) {
  for (int i = 0; i < element->children.count; i++)
    if (is(element->children.items[i], name)) return element->children.items[i];
  return NULL;
}

static int here(const Compiler *compiler) { return compiler->pattern->code.count; }
static void emit(Compiler *compiler, Instruction instruction) {
  LIST_PUSH(compiler->reader.arena, compiler->pattern->code, instruction);
}

static void emit_formula(Compiler *compiler, const Element *element) {
  const char *mistake = formula_compile(compiler->reader.arena, element->text.items, compiler->pattern);
  if (mistake) report(&compiler->reader, element, "in the formula of <%s>: %s", element->name, mistake);
}

// A horizontal file is turned a quarter, so that what it fires to the left comes down the screen.
static void emit_based(Compiler *compiler, Opcode opcode, const Element *element) {
  if (!element) return;
  bool is_direction = is(element, "direction");
  const char *type = element->type ? element->type : is_direction ? "aim" : "absolute";
  Basis basis = (Basis)word_index(WORDS("absolute", "aim", "relative", "sequence"), type);
  emit_formula(compiler, element);
  if (compiler->horizontal && is_direction && basis == BASIS_ABSOLUTE) {
    emit(compiler, (Instruction){.opcode = OP_NUMBER, .number = 90});
    emit(compiler, (Instruction){.opcode = OP_SUBTRACT});
  }
  if (compiler->horizontal && opcode == OP_DRIFT_Y) emit(compiler, (Instruction){.opcode = OP_NEGATE});
  emit(compiler, (Instruction){.opcode = opcode, .basis = basis});
}

static void emit_change(Compiler *compiler, Opcode opcode, const Element *change, const char *quantity) {
  const Element *value = child_named(change, quantity);
  if (!value) return;
  emit_formula(compiler, child_named(change, "term"));
  emit_based(compiler, opcode, value);
}

static void emit_call(Compiler *compiler, const Element *reference) {
  if (reference->children.count > MAX_PARAMETERS)
    report(&compiler->reader, reference, "a reference can pass at most %d parameters", MAX_PARAMETERS);
  for (int i = 0; i < reference->children.count; i++) emit_formula(compiler, reference->children.items[i]);
  LIST_PUSH(compiler->reader.arena, compiler->calls, (Pending){here(compiler), reference});
  emit(compiler, (Instruction){.opcode = OP_CALL, .count = (uint8_t)reference->children.count});
}

static void emit_element(Compiler *compiler, const Element *element);

static void emit_own_or_referred(Compiler *compiler, const Element *parent, const char *name, const char *reference) {
  const Element *own = child_named(parent, name);
  emit_element(compiler, own ? own : child_named(parent, reference));
}

// A <fire> and then its <bullet> each set the speed and direction, so the bullet's own win.
static void emit_shot(Compiler *compiler, const Element *element) {
  emit_based(compiler, OP_SPEED, child_named(element, "speed"));
  emit_based(compiler, OP_AIM, child_named(element, "direction"));
  if (is(element, "fire")) {
    emit_own_or_referred(compiler, element, "bullet", "bulletRef");
    return;
  }
  if (child_named(element, "action") || child_named(element, "actionRef"))
    LIST_PUSH(compiler->reader.arena, compiler->bullets, (Pending){here(compiler), element});
  emit(compiler, (Instruction){.opcode = OP_FIRE});
}

static void emit_element(Compiler *compiler, const Element *element) {
  if (is(element, "action")) {
    for (int i = 0; i < element->children.count; i++) emit_element(compiler, element->children.items[i]);
  } else if (is(element, "fire") || is(element, "bullet")) {
    emit_shot(compiler, element);
  } else if (is(element, "repeat")) {
    emit_formula(compiler, child_named(element, "times"));
    int start = here(compiler);
    emit_own_or_referred(compiler, element, "action", "actionRef");
    emit(compiler, (Instruction){.opcode = OP_AGAIN, .target = start});
  } else if (is(element, "wait")) {
    emit_formula(compiler, element);
    emit(compiler, (Instruction){.opcode = OP_WAIT});
  } else if (is(element, "vanish")) {
    emit(compiler, (Instruction){.opcode = OP_VANISH});
  } else if (is(element, "changeDirection")) {
    emit_change(compiler, OP_TURN, element, "direction");
  } else if (is(element, "changeSpeed")) {
    emit_change(compiler, OP_ACCELERATE, element, "speed");
  } else if (is(element, "accel")) {
    emit_change(compiler, OP_DRIFT_X, element, compiler->horizontal ? "vertical" : "horizontal");
    emit_change(compiler, OP_DRIFT_Y, element, compiler->horizontal ? "horizontal" : "vertical");
  } else {
    emit_call(compiler, element);
  }
}

// A bullet's actions run in turn, a tick apart: first those written in it, then those that it refers to.
static void emit_bullet_script(Compiler *compiler, Pending bullet) {
  compiler->pattern->code.items[bullet.instruction].target = here(compiler);
  bool is_first = true;
  for (const char *const *name = WORDS("action", "actionRef"); *name; name++)
    for (int i = 0; i < bullet.element->children.count; i++) {
      if (!is(bullet.element->children.items[i], *name)) continue;
      if (!is_first) emit(compiler, (Instruction){.opcode = OP_YIELD});
      emit_element(compiler, bullet.element->children.items[i]);
      is_first = false;
    }
  emit(compiler, (Instruction){.opcode = OP_RETURN});
}

static const char *label_key(Compiler *compiler, const char *element_name, const char *label) {
  return arena_format(compiler->reader.arena, "%.*s %s", (int)strcspn(element_name, "R"), element_name, label);
}

static void emit_labelled(Compiler *compiler, const Element *element) {
  if (element->label)
    names_set(&compiler->labels, compiler->reader.arena, label_key(compiler, element->name, element->label),
              here(compiler) + 1);
  if (element->label && is(element, "action") && strncmp(element->label, "top", 3) == 0)
    LIST_PUSH(compiler->reader.arena, compiler->pattern->entries, here(compiler));
  emit_element(compiler, element);
  emit(compiler, (Instruction){.opcode = OP_RETURN});
}

static void link_call(Compiler *compiler, const Element *root, Pending call) {
  Reader *reader = &compiler->reader;
  const char *label = call.element->label;
  int address = names_get(&compiler->labels, label_key(compiler, call.element->name, label));
  compiler->pattern->code.items[call.instruction].target = address - 1;
  if (address) return;
  Suggestion suggestion = {.word = label};
  for (int i = 0; i < root->children.count && !diagnostics_full(reader->diagnostics); i++) {
    const Element *candidate = root->children.items[i];
    if (candidate->label && strstr(call.element->name, candidate->name))
      suggestion_offer(&suggestion, candidate->label);
  }
  report(reader, call.element, "<%s> finds no label '%s' directly inside <bulletml>%s", call.element->name, label,
         did_you_mean(reader, &suggestion));
}

void bulletml_compile(Arena *arena, Source *source, Pattern *pattern, Diagnostics *diagnostics) {
  const Element *root = xml_parse(arena, source, diagnostics);
  if (!root || !bulletml_is_well_formed(root, diagnostics)) return;
  Compiler compiler = {.reader = {.arena = arena, .diagnostics = diagnostics},
                       .pattern = pattern,
                       .horizontal = root->type && strcmp(root->type, "horizontal") == 0};
  pattern->uses_rank = true;
  for (int i = 0; i < root->children.count; i++) emit_labelled(&compiler, root->children.items[i]);
  for (int i = 0; i < compiler.bullets.count; i++) emit_bullet_script(&compiler, compiler.bullets.items[i]);
  for (int i = 0; i < compiler.calls.count; i++) link_call(&compiler, root, compiler.calls.items[i]);
  if (!pattern->entries.count) report(&compiler.reader, root, "nothing would run; label an action 'top'");
}
