#include "draft/documents/mj-army-document.h"

#include "draft/documents/mj-army-edit.h"
#include "draft/library/mj-army-shelf.h"
#include "draft/library/mj-library.h"
#include "draft/setup/mj-carried-places.h"
#include "engine/state/mj-fact.h"
#include "formats/mj-army-xml.h"

struct _MjArmyDocument {
  MjEditorDocument parent;
  MjArmy *army;
  GPtrArray *outline;
  GArray *unit_numbers; /* guint, one for each position */
  guint position;
  GPtrArray *tables;
  MjRuleTable *table; /* one of them, or NULL */
  MjLoadedRules *rules;
  MjTypeNames *names; /* NULL if their file is damaged; the import page says so */
};

G_DEFINE_FINAL_TYPE(MjArmyDocument, mj_army_document, MJ_TYPE_EDITOR_DOCUMENT)

static guint selection_changed_signal;

static MjPiece *selected(MjArmyDocument *self) {
  return self->outline->pdata[self->position];
}

/* Takes the army. */
static void set_army(MjArmyDocument *self, MjArmy *army) {
  mj_army_free(self->army);
  g_clear_pointer(&self->outline, g_ptr_array_unref);
  self->army = army;
  self->outline = mj_army_outline(army);
  self->position = MIN(self->position, self->outline->len - 1);
  guint number = 0;
  g_array_set_size(self->unit_numbers, 0);
  MJ_EACH (const MjPiece, piece, self->outline) {
    number += piece->kind == MJ_PIECE_UNIT;
    g_array_append_val(self->unit_numbers, number);
  }
  MjRuleTable *table = mj_army_table(army, self->tables);
  if (table != self->table) {
    self->table = table;
    g_clear_pointer(&self->rules, mj_rules_unref);
    self->rules = table ? mj_army_rules(table) : NULL;
  }
}

static guint first_difference(MjArmyDocument *self, const MjArmy *army) {
  g_autoptr(GPtrArray) outline = mj_army_outline(army);
  guint position = 0;
  while (mj_same(army->rules, self->army->rules) && position + 1 < outline->len &&
         position < self->outline->len &&
         mj_army_pieces_alike(outline->pdata[position], self->outline->pdata[position]))
    position++;
  return position;
}

/* After an undo, the selection shows what has happened. */
static gboolean load(MjEditorDocument *document, const MjNode *root, MjDocumentChange change,
                     GError **error) {
  MjArmyDocument *self = MJ_ARMY_DOCUMENT(document);
  MjArmy *army = mj_army_from_xml(root, NULL, error);
  if (!army)
    return FALSE;
  if (change == MJ_CHANGED_ALL && self->army)
    self->position = first_difference(self, army);
  set_army(self, army);
  return TRUE;
}

static char *to_text(MjEditorDocument *document) {
  MjArmyDocument *self = MJ_ARMY_DOCUMENT(document);
  return mj_army_to_xml(self->army, mj_army_table(self->army, self->tables));
}

static void mj_army_document_finalize(GObject *object) {
  MjArmyDocument *self = MJ_ARMY_DOCUMENT(object);
  mj_army_free(self->army);
  g_clear_pointer(&self->outline, g_ptr_array_unref);
  g_clear_pointer(&self->rules, mj_rules_unref);
  g_clear_pointer(&self->names, mj_type_names_free);
  g_array_unref(self->unit_numbers);
  g_ptr_array_unref(self->tables);
  G_OBJECT_CLASS(mj_army_document_parent_class)->finalize(object);
}

static void mj_army_document_class_init(MjArmyDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_army_document_finalize;
  MJ_EDITOR_DOCUMENT_CLASS(class)->load = load;
  MJ_EDITOR_DOCUMENT_CLASS(class)->to_text = to_text;
  selection_changed_signal = g_signal_new("selection-changed", MJ_TYPE_ARMY_DOCUMENT,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mj_army_document_init(MjArmyDocument *self) {
  self->unit_numbers = mj_array_new(sizeof(guint), NULL);
  self->names = mj_type_names_read(NULL, NULL);
}

/* Takes the tables. */
static MjArmyDocument *document_new(GPtrArray *tables) {
  MjArmyDocument *self = g_object_new(MJ_TYPE_ARMY_DOCUMENT, NULL);
  self->tables = tables;
  return self;
}

MjArmyDocument *mj_army_document_open(const char *path, GError **error) {
  g_autoptr(MjArmyDocument) self = document_new(mj_army_tables(NULL));
  return mj_editor_document_open(MJ_EDITOR_DOCUMENT(self), path, error) ? g_steal_pointer(&self)
                                                                        : NULL;
}

MjArmyDocument *mj_army_document_new(const char *rules) {
  MjArmyDocument *self = document_new(mj_army_tables(NULL));
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_ARMIES, _("Army"));
  set_army(self, mj_army_new(rules, NULL));
  mj_editor_document_create(MJ_EDITOR_DOCUMENT(self), path);
  return self;
}

MjArmyDocument *mj_army_document_open_part(MjEditorDocument *whole, const char *id,
                                           MjRuleTable *table, GError **error) {
  g_autoptr(MjArmyDocument) self = document_new(MJ_LIST_OF(mj_table_unref));
  g_ptr_array_add(self->tables, mj_table_ref(table));
  return mj_editor_document_open_part(MJ_EDITOR_DOCUMENT(self), whole, id, error)
             ? g_steal_pointer(&self)
             : NULL;
}

const MjArmy *mj_army_document_army(MjArmyDocument *self) {
  return self->army;
}

GPtrArray *mj_army_document_tables(MjArmyDocument *self) {
  return self->tables;
}

MjRuleTable *mj_army_document_table(MjArmyDocument *self) {
  return self->table;
}

MjLoadedRules *mj_army_document_rules(MjArmyDocument *self) {
  return self->rules;
}

char *mj_army_document_advice(MjArmyDocument *self) {
  return self->table && self->army->commands->len == 0 ? g_strdup("")
                                                       : mj_army_advice(self->army, self->table);
}

const GPtrArray *mj_army_document_outline(MjArmyDocument *self) {
  return self->outline;
}

guint mj_army_document_unit_number(MjArmyDocument *self, guint position) {
  return g_array_index(self->unit_numbers, guint, position);
}

guint mj_army_document_position(MjArmyDocument *self) {
  return self->position;
}

const MjPiece *mj_army_document_selected(MjArmyDocument *self) {
  return selected(self);
}

void mj_army_document_select(MjArmyDocument *self, guint position) {
  if (position == self->position || position >= self->outline->len)
    return;
  self->position = position;
  mj_editor_document_end_step(MJ_EDITOR_DOCUMENT(self));
  g_signal_emit(self, selection_changed_signal, 0);
}

gboolean mj_army_document_needs_units(MjArmyDocument *self) {
  const GPtrArray *units = selected(self)->units;
  return self->table && (units ? units->len : mj_army_n_units(self->army)) == 0;
}

/* The rules say what a piece has, and its usual figures, only once it is in a battle. */
static MjBattle *battle_of_one(const MjPiece *piece, MjRuleTable *table) {
  g_autoptr(MjArmy) army = mj_army_new(table->id, NULL);
  MjPiece *command = mj_army_add_command(army, NULL, NULL);
  MjPiece *stand_in = piece->kind == MJ_PIECE_SIDE ? army->side : command;
  if (piece->kind == MJ_PIECE_UNIT)
    stand_in = mj_army_add_unit(command, piece->type);
  MJ_EACH_IN (const MjSlot, slot, piece->slots)
    mj_piece_put(stand_in, slot->name, slot->value);
  g_autoptr(MjArmy) fitted = mj_army_fitted(army, table);
  return mj_army_battle(fitted, table, NULL);
}

static const MjPiece *first_of_kind(const MjState *state, MjPieceKind kind) {
  const MjPiece *side = state->sides->pdata[0];
  if (kind == MJ_PIECE_SIDE)
    return side;
  return (kind == MJ_PIECE_UNIT ? side->units : side->commands)->pdata[0];
}

GArray *mj_army_document_traits(MjArmyDocument *self) {
  GArray *traits = mj_array_new(sizeof(MjTrait), NULL);
  const MjPiece *piece = selected(self);
  g_autoptr(MjBattle) battle = self->table ? battle_of_one(piece, self->table) : NULL;
  if (!battle)
    return traits;
  const MjState *state = mj_battle_state(battle);
  const MjPiece *played = first_of_kind(state, piece->kind);
  MJ_EACH_IN (const MjCounterSpec, counter, self->rules->counters)
    if (mj_army_lists_counter(counter) && counter->on == piece->kind &&
        (mj_counter_is_on(counter, state, played) || mj_get_word(piece, counter->variable))) {
      gboolean is_words = counter->style == MJ_COUNTER_WORD || counter->style == MJ_COUNTER_TEXT;
      MjTrait trait = {counter, mj_piece_value(is_words ? piece : played, counter->id)};
      g_array_append_val(traits, trait);
    }
  return traits;
}

static MjArmy *read_line(MjArmyDocument *self, const char *line, char **reading) {
  return *line && self->table ? mj_army_read_line(line, self->table, self->names, reading) : NULL;
}

gboolean mj_army_document_read_line(MjArmyDocument *self, const char *line, char **reading) {
  g_autoptr(MjArmy) more = read_line(self, line, reading);
  return more != NULL;
}

/* Takes what one of the changes in mj-army-edit.h returned. */
static gboolean commit_and_select(MjArmyDocument *self, const MjPiece *next) {
  if (!next)
    return FALSE;
  g_autoptr(GPtrArray) outline = mj_army_outline(self->army);
  g_ptr_array_find(outline, next, &self->position);
  return mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, NULL);
}

/* The same for a change that adds pieces, which fails only if the army is full. */
static gboolean commit_added(MjArmyDocument *self, const MjPiece *added) {
  if (!added)
    mj_editor_document_message(MJ_EDITOR_DOCUMENT(self), _("An army can hold %d units at most."),
                               MJ_MAX_UNITS);
  return commit_and_select(self, added);
}

static gboolean insert(MjArmyDocument *self, const MjArmy *more) {
  return commit_added(self, mj_army_insert(self->army, selected(self), more));
}

gboolean mj_army_document_add_line(MjArmyDocument *self, const char *line) {
  g_autofree char *reading = NULL;
  g_autoptr(MjArmy) more = read_line(self, line, &reading);
  return more && insert(self, more);
}

gboolean mj_army_document_add_unit(MjArmyDocument *self, const char *type) {
  g_autoptr(MjArmy) more = mj_army_new(self->army->rules, NULL);
  mj_army_add_unit(mj_army_add_command(more, NULL, NULL), type);
  return insert(self, more);
}

gboolean mj_army_document_add_command(MjArmyDocument *self) {
  g_autoptr(MjArmy) more = mj_army_new(self->army->rules, NULL);
  mj_army_add_command(more, NULL, NULL);
  return insert(self, more);
}

gboolean mj_army_document_duplicate(MjArmyDocument *self) {
  if (selected(self)->kind == MJ_PIECE_SIDE)
    return FALSE;
  MjPiece *copy = mj_army_duplicate(self->army, selected(self));
  /* Two units cannot stand in one place. */
  if (copy)
    mj_piece_unset(copy, MJ_CARRIED_PLACES);
  if (copy && copy->units)
    MJ_EACH (MjPiece, unit, copy->units)
      mj_piece_unset(unit, MJ_CARRIED_PLACES);
  return commit_added(self, copy);
}

gboolean mj_army_document_remove(MjArmyDocument *self) {
  return commit_and_select(self, mj_army_delete(self->army, selected(self)));
}

gboolean mj_army_document_move(MjArmyDocument *self, int by) {
  return commit_and_select(self, mj_army_shift(self->army, selected(self), by));
}

gboolean mj_army_document_transfer(MjArmyDocument *self, int by) {
  return commit_and_select(self, mj_army_transfer(self->army, selected(self), by));
}

gboolean mj_army_document_toggle_general(MjArmyDocument *self) {
  MjPiece *unit = selected(self);
  if (unit->kind != MJ_PIECE_UNIT)
    return FALSE;
  mj_army_set_counter(unit, MJ_ID(MJ_GENERAL), (MjValue){.number = !mj_get(unit, MJ_GENERAL)});
  return commit_and_select(self, unit);
}

/* A step need not name the piece, since selecting another ends it. */
static void commit_value(MjArmyDocument *self, const char *step) {
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, step);
}

static void set_text(MjArmyDocument *self, char **field, const char *text, const char *step) {
  if (!mj_is_plain_text(text)) {
    mj_editor_document_message(MJ_EDITOR_DOCUMENT(self), "%s",
                               _("This text has a control character, and is not kept."));
    return;
  }
  g_free(*field);
  *field = *text ? g_strdup(text) : NULL;
  commit_value(self, step);
}

void mj_army_document_set_name(MjArmyDocument *self, const char *text) {
  set_text(self, &selected(self)->name, text, "name");
}

void mj_army_document_set_leader(MjArmyDocument *self, const char *text) {
  set_text(self, &selected(self)->leader, text, "leader");
}

void mj_army_document_set_note(MjArmyDocument *self, const char *text) {
  set_text(self, &selected(self)->note, text, "note");
}

void mj_army_document_set_type(MjArmyDocument *self, const char *type) {
  g_return_if_fail(selected(self)->kind == MJ_PIECE_UNIT);
  selected(self)->type = g_intern_string(type);
  commit_value(self, NULL);
}

/* The steps of a number are undone together, but each choice by itself. */
void mj_army_document_set_trait(MjArmyDocument *self, const MjCounterSpec *counter, MjValue value) {
  MjFactKind kind = mj_counter_as_fact(counter).kind;
  if (counter->on != selected(self)->kind)
    return;
  mj_army_set_counter(selected(self), counter->id, value);
  commit_value(self, kind == MJ_FACT_FLAG || kind == MJ_FACT_CHOICE ? NULL : counter->id);
}

gboolean mj_army_document_type_trait(MjArmyDocument *self, const MjCounterSpec *counter,
                                     const char *text, GError **error) {
  g_autofree char *tidy = g_strstrip(g_strdup(text));
  MjValue value = {0};
  if (*tidy && !mj_counter_parse(self->rules, counter, tidy, &value, error))
    return FALSE;
  mj_army_document_set_trait(self, counter, value);
  return TRUE;
}

void mj_army_document_set_colour(MjArmyDocument *self, const char *colour) {
  self->army->side->colour = g_intern_string(colour);
  commit_value(self, NULL);
}

void mj_army_document_set_table(MjArmyDocument *self, const MjRuleTable *table) {
  self->army->rules = table->id;
  commit_value(self, NULL);
}
