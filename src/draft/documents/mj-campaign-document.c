#include "draft/documents/mj-campaign-document.h"

#include "draft/documents/mj-campaign-edit.h"

struct _MjCampaignDocument {
  MjScenarioDocument parent;
  const char *square; /* the id of the selected one, which the map may since have lost */
  GPtrArray *tables;  /* MjRuleTable */
  GPtrArray *armies;  /* MjArmy; NULL until they are wanted */
};

G_DEFINE_FINAL_TYPE(MjCampaignDocument, mj_campaign_document, MJ_TYPE_SCENARIO_DOCUMENT)

static guint selection_changed_signal;

static MjScenario *scenario_of(MjCampaignDocument *self) {
  return mj_scenario_document_edit(MJ_SCENARIO_DOCUMENT(self));
}

static MjCampaign *campaign_of(MjCampaignDocument *self) {
  return scenario_of(self)->campaign;
}

static MjTerrain *find_terrain(MjCampaignDocument *self, const char *id) {
  return (MjTerrain *)mj_campaign_terrain(campaign_of(self), id);
}

static gboolean load(MjEditorDocument *document, const MjNode *root, MjDocumentChange change,
                     GError **error) {
  if (!mj_node_child(root, "campaign"))
    return mj_node_fail(root, error, _("This is not a campaign: it has no <campaign>."));
  if (change == MJ_CHANGED_ALL) /* the table may be another */
    g_clear_pointer(&MJ_CAMPAIGN_DOCUMENT(document)->armies, g_ptr_array_unref);
  return MJ_EDITOR_DOCUMENT_CLASS(mj_campaign_document_parent_class)
      ->load(document, root, change, error);
}

static void mj_campaign_document_finalize(GObject *object) {
  MjCampaignDocument *self = MJ_CAMPAIGN_DOCUMENT(object);
  g_clear_pointer(&self->armies, g_ptr_array_unref);
  g_ptr_array_unref(self->tables);
  G_OBJECT_CLASS(mj_campaign_document_parent_class)->finalize(object);
}

static void mj_campaign_document_class_init(MjCampaignDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = mj_campaign_document_finalize;
  MJ_EDITOR_DOCUMENT_CLASS(class)->load = load;
  selection_changed_signal = g_signal_new("selection-changed", MJ_TYPE_CAMPAIGN_DOCUMENT,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void mj_campaign_document_init(MjCampaignDocument *self) {
  self->tables = mj_tables_all();
}

MjCampaignDocument *mj_campaign_document_open(const char *path, GError **error) {
  g_autoptr(MjCampaignDocument) self = g_object_new(MJ_TYPE_CAMPAIGN_DOCUMENT, NULL);
  return mj_editor_document_open(MJ_EDITOR_DOCUMENT(self), path, error) ? g_steal_pointer(&self)
                                                                        : NULL;
}

MjScenario *mj_campaign_document_copy(MjCampaignDocument *self) {
  return mj_scenario_from_text(mj_editor_document_text(MJ_EDITOR_DOCUMENT(self)), "",
                               MJ_READ_CHECKED, NULL);
}

const MjSquare *mj_campaign_document_selected(MjCampaignDocument *self) {
  const MjSquare *square = mj_square_find(campaign_of(self), self->square);
  return square ? square : campaign_of(self)->squares->pdata[0];
}

void mj_campaign_document_select(MjCampaignDocument *self, const char *square) {
  if (mj_same(square, self->square))
    return;
  self->square = g_intern_string(square);
  g_signal_emit(self, selection_changed_signal, 0);
}

/* Of the square or terrain with that id. */
static void commit_value_of(MjCampaignDocument *self, const char *id, const char *name) {
  g_autofree char *step = g_strdup_printf("%s of %s", name, id);
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, step);
}

static void set_text(char **field, const char *text) {
  g_free(*field);
  *field = *text ? g_strdup(text) : NULL;
}

/* Returns whether that is a change. */
static gboolean put_terrain(MjCampaignDocument *self, const char *square, const char *terrain) {
  MjSquare *found = mj_square_find(campaign_of(self), square);
  const MjTerrain *ground = find_terrain(self, terrain);
  if (!found || !ground || found->terrain == ground)
    return FALSE;
  found->terrain = ground;
  return TRUE;
}

void mj_campaign_document_paint(MjCampaignDocument *self, const char *square, const char *terrain) {
  if (!put_terrain(self, square, terrain))
    return;
  self->square = g_intern_string(square);
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, "stroke");
}

void mj_campaign_document_set_terrain(MjCampaignDocument *self, const char *square,
                                      const char *terrain) {
  if (put_terrain(self, square, terrain))
    mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, NULL);
}

void mj_campaign_document_set_square_name(MjCampaignDocument *self, const char *square,
                                          const char *text) {
  MjSquare *found = mj_square_find(campaign_of(self), square);
  if (!found)
    return;
  set_text(&found->name, text);
  commit_value_of(self, square, "place name");
}

void mj_campaign_document_set_goal(MjCampaignDocument *self, const char *square, const char *side) {
  MjSquare *found = mj_square_find(campaign_of(self), square);
  if (!found)
    return;
  found->goal = g_intern_string(side);
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, NULL);
}

void mj_campaign_document_set_points(MjCampaignDocument *self, const char *square, int points) {
  MjSquare *found = mj_square_find(campaign_of(self), square);
  if (!found)
    return;
  found->points = points;
  commit_value_of(self, square, "place points");
}

const GPtrArray *mj_campaign_document_armies(MjCampaignDocument *self) {
  if (!self->armies)
    self->armies = mj_campaign_armies(scenario_of(self)->table);
  return self->armies;
}

void mj_campaign_document_place(MjCampaignDocument *self, guint side, const MjArmy *army) {
  mj_campaign_place(scenario_of(self), mj_nth_side(scenario_of(self), side), army,
                    mj_campaign_document_selected(self));
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, NULL);
}

void mj_campaign_document_move_force(MjCampaignDocument *self, const char *force,
                                     const char *square) {
  MjPiece *found = mj_scenario_find(scenario_of(self), force);
  const MjSquare *to = mj_square_find(campaign_of(self), square);
  if (!found || !to)
    return;
  mj_campaign_move(scenario_of(self), found, to);
  self->square = to->id;
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, NULL);
}

void mj_campaign_document_remove_force(MjCampaignDocument *self, const char *force) {
  MjPiece *found = mj_scenario_find(scenario_of(self), force);
  if (!found)
    return;
  mj_campaign_remove(scenario_of(self), found);
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_PARTS, NULL);
}

/* House rules that have left the shelf are still offered, since the campaign holds its own copy. */
const GPtrArray *mj_campaign_document_tables(MjCampaignDocument *self, guint *own) {
  MjRuleTable *used = scenario_of(self)->table;
  MJ_EACH (const MjRuleTable, table, self->tables)
    if (mj_same(table->id, used->id) && g_str_equal(table->name, used->name)) {
      *own = table_index;
      return self->tables;
    }
  *own = self->tables->len;
  g_ptr_array_add(self->tables, mj_table_ref(used));
  return self->tables;
}

static void commit_removing(MjCampaignDocument *self, MjDocumentChange change, guint forces) {
  if (mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), change, NULL) && forces)
    mj_editor_document_message(
        MJ_EDITOR_DOCUMENT(self),
        ngettext("%u force no longer fits and is removed. Undo brings it back.",
                 "%u forces no longer fit and are removed. Undo brings them back.", forces),
        forces);
}

void mj_campaign_document_set_table(MjCampaignDocument *self, MjRuleTable *table) {
  commit_removing(self, MJ_CHANGED_ALL, mj_campaign_set_table(scenario_of(self), table));
}

static void resize(MjCampaignDocument *self, int columns, int rows) {
  commit_removing(self, MJ_CHANGED_PARTS, mj_campaign_set_size(scenario_of(self), columns, rows));
}

void mj_campaign_document_set(MjCampaignDocument *self, MjCampaignSetting setting, int value) {
  MjCampaign *campaign = campaign_of(self);
  const char *step = NULL; /* only the steps of a number are undone together */
  switch (setting) {
  case MJ_SETTING_COLUMNS:
    resize(self, value, campaign->rows);
    return;
  case MJ_SETTING_ROWS:
    resize(self, campaign->columns, value);
    return;
  case MJ_SETTING_DIAGONAL:
    campaign->diagonal = value;
    break;
  case MJ_SETTING_CARRY:
    campaign->carry = (MjCarry)value;
    break;
  case MJ_SETTING_DEFENCES:
    campaign->defences = value;
    break;
  case MJ_SETTING_BATTLE_TURNS:
    campaign->battle_turns = value;
    step = "battle turns";
    break;
  case MJ_SETTING_RESERVES:
    campaign->reserves = value;
    step = "reserves";
    break;
  case MJ_SETTING_ATTRITION:
    campaign->attrition = value;
    step = "attrition";
    break;
  }
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, step);
}

void mj_campaign_document_set_deployment(MjCampaignDocument *self, const char *text) {
  set_text(&campaign_of(self)->deployment, text);
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, "deployment");
}

void mj_campaign_document_set_supplied(MjCampaignDocument *self, const char *type, gboolean on) {
  GPtrArray *supplied = campaign_of(self)->supplied;
  g_ptr_array_remove(supplied, (char *)g_intern_string(type));
  if (on)
    g_ptr_array_add(supplied, (char *)g_intern_string(type));
  mj_editor_document_commit(MJ_EDITOR_DOCUMENT(self), MJ_CHANGED_VALUE, NULL);
}

gboolean mj_campaign_document_set_faces(MjCampaignDocument *self, const char *terrain,
                                        const char *text, GError **error) {
  MjTerrain *found = find_terrain(self, terrain);
  if (found && !mj_terrain_set_faces(found, text, error))
    return FALSE;
  commit_value_of(self, terrain, "faces");
  return TRUE;
}

void mj_campaign_document_set_n_pieces(MjCampaignDocument *self, const char *terrain, int count) {
  MjTerrain *found = find_terrain(self, terrain);
  if (!found)
    return;
  found->n_pieces = CLAMP(count, 0, MJ_MAX_TERRAIN_PIECES);
  commit_value_of(self, terrain, "pieces");
}
