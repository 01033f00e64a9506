#include "draft/documents/mj-scenario-document.h"

#include "draft/library/mj-army-shelf.h"
#include "draft/library/mj-scenario-shelf.h"
#include "draft/setup/mj-carried-places.h"
#include "formats/mj-army-xml.h"
#include "formats/mj-scenario-xml.h"
#include "rules/custom/language/mj-gear-summary.h"

enum { FIRST_POINTS = 1 }; /* of a new objective */

typedef struct {
  MjScenario *scenario;
} MjScenarioDocumentPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(MjScenarioDocument, mj_scenario_document, MJ_TYPE_EDITOR_DOCUMENT)

MjScenario *mj_scenario_document_edit(MjScenarioDocument *self) {
  const MjScenarioDocumentPrivate *priv = mj_scenario_document_get_instance_private(self);
  return priv->scenario;
}

/* Takes the scenario. */
static void set_scenario(MjScenarioDocument *self, MjScenario *scenario) {
  MjScenarioDocumentPrivate *priv = mj_scenario_document_get_instance_private(self);
  mj_scenario_free(priv->scenario);
  priv->scenario = scenario;
}

static gboolean load(MjEditorDocument *document, const MjNode *root,
                     MjDocumentChange change G_GNUC_UNUSED, GError **error) {
  MjScenario *scenario = mj_scenario_from_xml(root, MJ_READ_CHECKED, error);
  if (scenario)
    set_scenario(MJ_SCENARIO_DOCUMENT(document), scenario);
  return scenario != NULL;
}

static char *to_text(MjEditorDocument *document) {
  return mj_scenario_to_text(mj_scenario_document_edit(MJ_SCENARIO_DOCUMENT(document)));
}

/* Takes a changed copy of the scenario, or NULL if that could not be made. */
static gboolean commit_copy(MjScenarioDocument *self, MjScenario *copy, const char *step,
                            GError **error) {
  if (!copy)
    return FALSE;
  set_scenario(self, copy);
  return mj_editor_document_try_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, step, error);
}

static gboolean put_army(MjScenarioDocument *self, const char *side, const MjArmy *army,
                         const char *step, GError **error) {
  const MjScenario *scenario = mj_scenario_document_edit(self);
  g_autoptr(MjArmy) fitted = mj_army_fitted(army, scenario->table);
  MjScenario *copy = mj_scenario_with_army(scenario, side, fitted, error);
  if (copy)
    mj_army_give_places(army, copy, side);
  return commit_copy(self, copy, step, error);
}

static char *part_text(MjEditorDocument *document, const char *side) {
  const MjScenario *scenario = mj_scenario_document_edit(MJ_SCENARIO_DOCUMENT(document));
  g_autoptr(MjArmy) army = mj_army_as_deployed(scenario, side);
  if (!army)
    return NULL;
  mj_army_take_places(army, scenario, side);
  return mj_army_to_xml(army, scenario->table);
}

static gboolean put_part(MjEditorDocument *document, const char *side, MjEditorDocument *part,
                         GError **error) {
  return put_army(MJ_SCENARIO_DOCUMENT(document), side,
                  mj_army_document_army(MJ_ARMY_DOCUMENT(part)), "army", error);
}

static void mj_scenario_document_finalize(GObject *object) {
  set_scenario(MJ_SCENARIO_DOCUMENT(object), NULL);
  G_OBJECT_CLASS(mj_scenario_document_parent_class)->finalize(object);
}

static void mj_scenario_document_class_init(MjScenarioDocumentClass *class) {
  MjEditorDocumentClass *document = MJ_EDITOR_DOCUMENT_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_scenario_document_finalize;
  document->load = load;
  document->to_text = to_text;
  document->part_text = part_text;
  document->put_part = put_part;
}

static void mj_scenario_document_init(MjScenarioDocument *self G_GNUC_UNUSED) {}

MjScenarioDocument *mj_scenario_document_open(const char *path, GError **error) {
  g_autoptr(MjScenarioDocument) self = g_object_new(MJ_TYPE_SCENARIO_DOCUMENT, NULL);
  return mj_editor_document_open(MJ_EDITOR_DOCUMENT(self), path, error) ? g_steal_pointer(&self)
                                                                        : NULL;
}

const MjScenario *mj_scenario_document_scenario(MjScenarioDocument *self) {
  return mj_scenario_document_edit(self);
}

static void commit_value(MjScenarioDocument *self, const char *step) {
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, step);
}

static void commit_parts(MjScenarioDocument *self) {
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, NULL);
}

static void commit_piece_value(MjScenarioDocument *self, const char *piece, const char *name) {
  g_autofree char *step = g_strdup_printf("%s of %s", name, piece);
  commit_value(self, step);
}

/* If nothing is left of the text, the field gets the fallback, which may be NULL. */
static void set_stripped(char **field, const char *text, const char *fallback) {
  g_autofree char *stripped = g_strstrip(g_strdup(text));
  g_free(*field);
  *field = g_strdup(*stripped ? stripped : fallback);
}

void mj_scenario_document_set_title(MjScenarioDocument *self, const char *text) {
  MjScenario *scenario = mj_scenario_document_edit(self);
  set_stripped(&scenario->title, text, scenario->campaign ? _("Untitled campaign") : _("Untitled"));
  commit_value(self, "title");
}

void mj_scenario_document_set_summary(MjScenarioDocument *self, const char *text) {
  set_stripped(&mj_scenario_document_edit(self)->summary, text, NULL);
  commit_value(self, "summary");
}

guint mj_scenario_document_first(MjScenarioDocument *self) {
  const MjScenario *scenario = mj_scenario_document_edit(self);
  return mj_same(scenario->first, mj_nth_side(scenario, 1)->id) ? 1 : 0;
}

void mj_scenario_document_set_first(MjScenarioDocument *self, guint side) {
  MjScenario *scenario = mj_scenario_document_edit(self);
  scenario->first = mj_nth_side(scenario, side)->id;
  commit_value(self, NULL);
}

void mj_scenario_document_set_turns(MjScenarioDocument *self, int turns) {
  mj_scenario_document_edit(self)->turns = turns;
  commit_value(self, "turns");
}

static void copy_options(MjScenario *to, const MjScenario *from) {
  g_array_set_size(to->options, 0);
  g_array_append_vals(to->options, from->options->data, from->options->len);
}

MjScenario *mj_scenario_document_copy_options(MjScenarioDocument *self) {
  const MjScenario *scenario = mj_scenario_document_edit(self);
  MjScenario *options = mj_scenario_new("options", "", scenario->table);
  copy_options(options, scenario);
  return options;
}

void mj_scenario_document_set_options(MjScenarioDocument *self, const MjScenario *options) {
  copy_options(mj_scenario_document_edit(self), options);
  commit_value(self, NULL);
}

gboolean mj_scenario_document_set_table(MjScenarioDocument *self, MjRuleTable *table,
                                        GError **error) {
  return commit_copy(self, mj_scenario_with_table(mj_scenario_document_edit(self), table, error),
                     NULL, error);
}

static MjPiece *find(MjScenarioDocument *self, const char *id) {
  return mj_scenario_find(mj_scenario_document_edit(self), id);
}

void mj_scenario_document_set_name(MjScenarioDocument *self, const char *piece, const char *text) {
  MjPiece *found = find(self, piece);
  if (!found)
    return;
  set_stripped(&found->name, text, NULL);
  commit_piece_value(self, piece, "name");
}

void mj_scenario_document_set_number(MjScenarioDocument *self, const char *piece,
                                     const char *counter, int number) {
  MjPiece *found = find(self, piece);
  if (!found)
    return;
  mj_piece_put(found, counter, (MjValue){.number = number});
  commit_piece_value(self, piece, counter);
}

void mj_scenario_document_set_word(MjScenarioDocument *self, const char *piece, const char *counter,
                                   const char *word) {
  MjPiece *found = find(self, piece);
  if (!found)
    return;
  mj_piece_unset(found, counter);
  if (word)
    mj_piece_put(found, counter, mj_value_parse(word));
  commit_value(self, NULL);
}

GPtrArray *mj_scenario_document_children(MjScenarioDocument *self, const char *parent) {
  const MjScenario *scenario = mj_scenario_document_edit(self);
  GPtrArray *children = g_ptr_array_new();
  MJ_EACH (MjPiece, piece, scenario->pieces)
    if (mj_same(piece->parent, parent) && mj_scenario_holds(scenario, piece->only_if))
      g_ptr_array_add(children, piece);
  return children;
}

int mj_scenario_document_arrival(MjScenarioDocument *self, const char *command) {
  g_autoptr(GPtrArray) units = mj_scenario_document_children(self, command);
  int earliest = MJ_MAX_FIGURE;
  MJ_EACH (const MjPiece, unit, units)
    earliest = MIN(earliest, mj_get(unit, MJ_ARRIVES));
  return earliest;
}

void mj_scenario_document_set_arrival(MjScenarioDocument *self, const char *command, int turn) {
  g_autoptr(GPtrArray) units = mj_scenario_document_children(self, command);
  MJ_EACH (MjPiece, unit, units)
    mj_piece_put(unit, MJ_ID(MJ_ARRIVES), (MjValue){.number = turn});
  commit_piece_value(self, command, MJ_ID(MJ_ARRIVES));
}

gboolean mj_scenario_document_replace_army(MjScenarioDocument *self, const char *side,
                                           const MjArmy *army, GError **error) {
  g_autoptr(MjArmy) copy = mj_army_copy(army);
  MJ_EACH_IN (const MjSlot, slot, find(self, side)->slots)
    if (!mj_get_word(copy->side, mj_variable(slot->name)))
      mj_piece_put(copy->side, slot->name, slot->value);
  return put_army(self, side, copy, NULL, error);
}

static gboolean has_optional_parts(const MjScenario *scenario, const MjPiece *side) {
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    if (piece->only_if && mj_scenario_side_of(scenario, piece) == side)
      return TRUE;
  return FALSE;
}

MjArmyDocument *mj_scenario_document_open_army(MjScenarioDocument *self, const char *side,
                                               GError **error) {
  const MjScenario *scenario = mj_scenario_document_edit(self);
  if (has_optional_parts(scenario, find(self, side)))
    mj_editor_document_message(MJ_EDITOR_DOCUMENT(self), "%s",
                               _("Once you change this side, options no longer add units to it."));
  g_autoptr(MjRuleTable) priced = mj_scenario_priced_table(scenario);
  return mj_army_document_open_part(MJ_EDITOR_DOCUMENT(self), side, priced, error);
}

GPtrArray *mj_scenario_document_objectives(MjScenarioDocument *self) {
  GPtrArray *objectives = g_ptr_array_new();
  MJ_EACH (MjPiece, piece, mj_scenario_document_edit(self)->pieces)
    if (piece->kind == MJ_PIECE_OBJECTIVE)
      g_ptr_array_add(objectives, piece);
  return objectives;
}

void mj_scenario_document_add_objective(MjScenarioDocument *self) {
  g_autoptr(GPtrArray) objectives = mj_scenario_document_objectives(self);
  g_autofree char *name = g_strdup_printf(_("Objective %d"), (int)objectives->len + 1);
  mj_scenario_add_objective(mj_scenario_document_edit(self), name, FIRST_POINTS);
  commit_parts(self);
}

void mj_scenario_document_remove_objective(MjScenarioDocument *self, const char *id) {
  if (!g_ptr_array_remove(mj_scenario_document_edit(self)->pieces, find(self, id)))
    return;
  mj_scenario_drop_stray_places(mj_scenario_document_edit(self));
  commit_parts(self);
}

static GPtrArray *briefing_of(MjScenarioDocument *self) {
  return mj_scenario_document_edit(self)->briefing;
}

static MjSection *section_at(MjScenarioDocument *self, guint section) {
  return section < briefing_of(self)->len ? briefing_of(self)->pdata[section] : NULL;
}

void mj_scenario_document_add_section(MjScenarioDocument *self) {
  mj_scenario_add_section(mj_scenario_document_edit(self),
                          briefing_of(self)->len ? _("Special rules") : _("Set-up"), "");
  commit_parts(self);
}

void mj_scenario_document_remove_section(MjScenarioDocument *self, guint section) {
  if (g_ptr_array_remove(briefing_of(self), section_at(self, section)))
    commit_parts(self);
}

void mj_scenario_document_move_section_up(MjScenarioDocument *self, guint section) {
  if (section == 0 || !section_at(self, section))
    return;
  g_ptr_array_insert(briefing_of(self), (int)section - 1,
                     g_ptr_array_steal_index(briefing_of(self), section));
  commit_parts(self);
}

static void set_section_field(MjScenarioDocument *self, guint section, const char *name,
                              char **field, const char *text) {
  g_autofree char *step = g_strdup_printf("%s of section %u", name, section);
  g_free(*field);
  *field = g_strdup(text);
  commit_value(self, step);
}

void mj_scenario_document_set_section_title(MjScenarioDocument *self, guint section,
                                            const char *text) {
  if (section_at(self, section))
    set_section_field(self, section, "title", &section_at(self, section)->title, text);
}

void mj_scenario_document_set_section_text(MjScenarioDocument *self, guint section,
                                           const char *text) {
  if (section_at(self, section))
    set_section_field(self, section, "text", &section_at(self, section)->text, text);
}

void mj_scenario_document_set_section_side(MjScenarioDocument *self, guint section,
                                           const char *side) {
  if (!section_at(self, section))
    return;
  section_at(self, section)->side = g_intern_string(side);
  commit_value(self, NULL);
}
