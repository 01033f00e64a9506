/* What the campaign editor's forms hold. */
#include "app/campaign/mj-campaign-editor-private.h"
#include "app/library/mj-option-rows.h"
#include "app/widgets/mj-wrap.h"

enum { MOST_POINTS = 99, MOST_TURNS = 999 };

static GPtrArray *labels_new(void) {
  return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

static void add_label(GPtrArray *labels, const char *label) {
  g_ptr_array_add(labels, g_strdup(mj_tr(label)));
}

static void add_choice(GtkWidget *list, MjFormRow row, const GPtrArray *labels, guint chosen) {
  mj_form_add_choice(list, row, (const char *const *)labels->pdata, chosen);
}

static GPtrArray *side_labels(const MjScenario *scenario, const char *first) {
  GPtrArray *labels = labels_new();
  if (first)
    add_label(labels, first);
  for (guint i = 0; i < 2; i++)
    add_label(labels, mj_name(mj_nth_side(scenario, i)));
  return labels;
}

static MjScenarioDocument *base_of(const MjFormRow *row) {
  return MJ_SCENARIO_DOCUMENT(row->editor->document);
}

static const MjCampaign *campaign_of(const MjFormRow *row) {
  return mj_campaign_editor_scenario(row->editor)->campaign;
}

static void set_name(const MjFormRow *row, const char *text, GError **error G_GNUC_UNUSED) {
  mj_scenario_document_set_name(base_of(row), row->id, text);
}

static void set_counter(const MjFormRow *row, int number) {
  mj_scenario_document_set_number(base_of(row), row->id, row->counter, number);
}

static void set_square_name(const MjFormRow *row, const char *text, GError **error G_GNUC_UNUSED) {
  mj_campaign_document_set_square_name(row->editor->document, row->id, text);
}

static void set_terrain(const MjFormRow *row, int position) {
  const MjTerrain *terrain = campaign_of(row)->terrains->pdata[position];
  mj_campaign_document_set_terrain(row->editor->document, row->id, terrain->id);
}

static void set_goal(const MjFormRow *row, int position) {
  const MjScenario *scenario = mj_campaign_editor_scenario(row->editor);
  mj_campaign_document_set_goal(row->editor->document, row->id,
                                position ? mj_nth_side(scenario, (guint)position - 1)->id : NULL);
}

static void set_points(const MjFormRow *row, int points) {
  mj_campaign_document_set_points(row->editor->document, row->id, points);
}

static void fill_ground(MjCampaignEditor *self, const MjSquare *square) {
  const MjScenario *scenario = mj_campaign_editor_scenario(self);
  g_autofree char *title = g_strdup_printf(_("Square %s"), square->id);
  g_autoptr(GPtrArray) terrains = labels_new();
  g_autoptr(GPtrArray) goals = side_labels(scenario, N_("Neither side"));
  GtkWidget *list = mj_form_add_group(self->square_form, title);
  guint terrain = 0;
  guint goal = !square->goal ? 0 : mj_same(square->goal, mj_nth_side(scenario, 0)->id) ? 1 : 2;
  MJ_EACH (const MjTerrain, each, scenario->campaign->terrains)
    add_label(terrains, each->label);
  g_ptr_array_find(scenario->campaign->terrains, square->terrain, &terrain);
  mj_form_add_text(
      list, (MjFormRow){self, _("Place name"), .set_text = set_square_name, .id = square->id},
      mj_tr(square->name));
  add_choice(list, (MjFormRow){self, _("Terrain"), .set = set_terrain, .id = square->id}, terrains,
             terrain);
  add_choice(
      list,
      (MjFormRow){self, _("Goal, where a side leaves the map"), .set = set_goal, .id = square->id},
      goals, goal);
  mj_form_add_number(
      list, (MjFormRow){self, _("Points for holding it"), .set = set_points, .id = square->id}, 0,
      MJ_MAX_FIGURE, square->points);
}

static void move_force(const MjFormRow *row, int position) {
  const MjSquare *square = campaign_of(row)->squares->pdata[position];
  mj_campaign_document_move_force(row->editor->document, row->id, square->id);
}

static void remove_force(const MjFormRow *row, int value G_GNUC_UNUSED) {
  mj_campaign_document_remove_force(row->editor->document, row->id);
}

static void fill_force(MjCampaignEditor *self, const MjPiece *force, const MjSquare *square) {
  const MjScenario *scenario = mj_campaign_editor_scenario(self);
  const char *side = mj_tr(mj_name(mj_scenario_find(scenario, force->parent)));
  g_autofree char *units = mj_campaign_force_summary(scenario, force);
  g_autofree char *title = mj_get(force, MJ_BAGGAGE) ? g_strdup_printf(_("%s baggage"), side)
                                                     : g_strdup_printf(_("%s: %s"), side, units);
  g_autofree char *remove = g_strdup_printf(_("Remove %s"), mj_tr(mj_name(force)));
  g_autoptr(GPtrArray) squares = labels_new();
  GtkWidget *list = mj_form_add_group(self->square_form, title);
  guint position = 0;
  MJ_EACH (const MjSquare, each, scenario->campaign->squares)
    g_ptr_array_add(squares, g_strjoin(" ", each->id, mj_tr(each->name), NULL));
  g_ptr_array_find(scenario->campaign->squares, square, &position);
  mj_form_add_text(list, (MjFormRow){self, _("Force name"), .set_text = set_name, .id = force->id},
                   mj_tr(force->name));
  add_choice(list, (MjFormRow){self, _("Starts at"), .set = move_force, .id = force->id}, squares,
             position);
  mj_form_add_flag(list,
                   (MjFormRow){self, _("Never marches"), .set = set_counter, .id = force->id,
                               .counter = MJ_ID(MJ_FIXED)},
                   mj_get(force, MJ_FIXED));
  mj_form_add_button(mj_append(gtk_widget_get_parent(list), mj_wrap_new(6)),
                     (MjFormRow){self, _("Remove"), remove, .set = remove_force, .id = force->id},
                     NULL);
}

static void choose_side(const MjFormRow *row, int position) {
  row->editor->side = (guint)position;
}

static void choose_army(const MjFormRow *row, int position) {
  row->editor->army = (guint)position;
}

static void place_army(const MjFormRow *row, int value G_GNUC_UNUSED) {
  MjCampaignEditor *self = row->editor;
  mj_campaign_document_place(self->document, self->side,
                             mj_campaign_document_armies(self->document)->pdata[self->army]);
}

static void place_baggage(const MjFormRow *row, int value G_GNUC_UNUSED) {
  mj_campaign_document_place(row->editor->document, row->editor->side, NULL);
}

static void fill_placing(MjCampaignEditor *self) {
  g_autoptr(GPtrArray) sides = side_labels(mj_campaign_editor_scenario(self), NULL);
  g_autoptr(GPtrArray) armies = labels_new();
  GtkWidget *list = mj_form_add_group(self->square_form, _("Put a force here"));
  GtkWidget *buttons = mj_append(gtk_widget_get_parent(list), mj_wrap_new(6));
  MJ_EACH (const MjArmy, army, mj_campaign_document_armies(self->document)) {
    guint count = mj_army_n_units(army);
    g_ptr_array_add(armies, g_strdup_printf(ngettext("%s (%u unit)", "%s (%u units)", count),
                                            army->side->name, count));
  }
  self->army = self->army < armies->len ? self->army : 0;
  add_choice(list, (MjFormRow){self, _("Side"), .set = choose_side}, sides, self->side);
  if (armies->len) {
    add_choice(list, (MjFormRow){self, _("Army"), .set = choose_army}, armies, self->army);
    mj_form_add_button(buttons, (MjFormRow){self, _("Place the army"), .set = place_army},
                       "suggested-action");
  } else {
    gtk_list_box_append(GTK_LIST_BOX(list), mj_row_new(_("No army suits these rules"),
                                                       _("Make one on the Armies tab.")));
  }
  mj_form_add_button(buttons, (MjFormRow){self, _("Place baggage"), .set = place_baggage}, NULL);
}

void mj_campaign_editor_fill_square(MjCampaignEditor *self) {
  const MjSquare *square = mj_campaign_document_selected(self->document);
  g_autoptr(GPtrArray) forces = mj_campaign_forces_at(mj_campaign_editor_scenario(self), square);
  mj_remove_children(self->square_form);
  fill_ground(self, square);
  fill_placing(self);
  MJ_EACH (const MjPiece, force, forces)
    fill_force(self, force, square);
}

void mj_campaign_editor_fill_sides(MjCampaignEditor *self) {
  mj_remove_children(self->sides_form);
  for (guint i = 0; i < 2; i++) {
    const MjPiece *side = mj_nth_side(mj_campaign_editor_scenario(self), i);
    GtkWidget *list = mj_form_add_group(self->sides_form, i ? _("Second side") : _("First side"));
    mj_form_add_text(list, (MjFormRow){self, _("Side name"), .set_text = set_name, .id = side->id},
                     mj_tr(side->name));
    mj_form_add_number(list,
                       (MjFormRow){self, _("Moves on a throw of"), _("Or more; 1 needs no throw"),
                                   .set = set_counter, .id = side->id,
                                   .counter = MJ_ID(MJ_MOVES_ON)},
                       1, 6, mj_get(side, MJ_MOVES_ON));
    list = mj_form_add_group(self->sides_form,
                             i ? _("The second side’s points") : _("The first side’s points"));
    for (gsize score = 0; score < MJ_N_SCORES; score++)
      mj_form_add_number(list,
                         (MjFormRow){self, _(mj_scores[score].label), .set = set_counter,
                                     .id = side->id, .counter = mj_scores[score].id},
                         0, MOST_POINTS, mj_get(side, mj_variable(mj_scores[score].id)));
  }
}

static void set_setting(const MjFormRow *row, int value) {
  mj_campaign_document_set(row->editor->document, row->setting, value);
}

static MjFormRow setting_row(MjCampaignEditor *self, MjCampaignSetting setting, const char *title,
                             const char *subtitle) {
  return (MjFormRow){self, title, subtitle, .set = set_setting, .setting = setting};
}

static void set_title(const MjFormRow *row, const char *text, GError **error G_GNUC_UNUSED) {
  mj_scenario_document_set_title(base_of(row), text);
}

static void set_summary(const MjFormRow *row, const char *text, GError **error G_GNUC_UNUSED) {
  mj_scenario_document_set_summary(base_of(row), text);
}

static void set_turns(const MjFormRow *row, int turns) {
  mj_scenario_document_set_turns(base_of(row), turns);
}

static void set_first(const MjFormRow *row, int position) {
  mj_scenario_document_set_first(base_of(row), (guint)position);
}

static void fill_campaign(MjCampaignEditor *self) {
  const MjScenario *scenario = mj_campaign_editor_scenario(self);
  const MjCampaign *campaign = scenario->campaign;
  const char *const firsts[] = {_("First side"), _("Second side"), NULL};
  GtkWidget *list = mj_form_add_group(self->rules_form, _("Campaign"));
  mj_form_add_text(list, (MjFormRow){self, _("Title"), .set_text = set_title},
                   mj_tr(scenario->title));
  mj_form_add_text(list, (MjFormRow){self, _("Summary"), .set_text = set_summary},
                   mj_tr(scenario->summary));
  mj_form_add_number(list, (MjFormRow){self, _("Turns"), .set = set_turns}, 1, MJ_MAX_FIGURE,
                     scenario->turns);
  mj_form_add_choice(list, (MjFormRow){self, _("Moves first"), .set = set_first}, firsts,
                     mj_scenario_document_first(MJ_SCENARIO_DOCUMENT(self->document)));
  mj_form_add_number(list, setting_row(self, MJ_SETTING_COLUMNS, _("Squares across"), NULL), 1,
                     MJ_MAX_MAP, campaign->columns);
  mj_form_add_number(list, setting_row(self, MJ_SETTING_ROWS, _("Squares down"), NULL), 1,
                     MJ_MAX_MAP, campaign->rows);
  mj_form_add_flag(list, setting_row(self, MJ_SETTING_DIAGONAL, _("Moves across corners"), NULL),
                   campaign->diagonal);
}

static void set_table(const MjFormRow *row, int position) {
  guint own = 0;
  const GPtrArray *tables = mj_campaign_document_tables(row->editor->document, &own);
  mj_campaign_document_set_table(row->editor->document, tables->pdata[position]);
}

static void set_deployment(const MjFormRow *row, const char *text, GError **error G_GNUC_UNUSED) {
  mj_campaign_document_set_deployment(row->editor->document, text);
}

static void fill_battles(MjCampaignEditor *self) {
  const MjCampaign *campaign = mj_campaign_editor_scenario(self)->campaign;
  const char *const carries[] = {_("Nothing"), _("Lost units and stands"),
                                 _("Lost units, stands and hits"), NULL};
  GtkWidget *list = mj_form_add_group(self->rules_form, _("Battles"));
  guint own = 0;
  const GPtrArray *tables = mj_campaign_document_tables(self->document, &own);
  g_autoptr(GPtrArray) names = labels_new();
  MJ_EACH (const MjRuleTable, table, tables)
    add_label(names, table->name);
  add_choice(list, (MjFormRow){self, _("Rule system"), .set = set_table}, names, own);
  mj_form_add_choice(list, setting_row(self, MJ_SETTING_CARRY, _("What carries over"), NULL),
                     carries, campaign->carry);
  mj_form_add_number(list,
                     setting_row(self, MJ_SETTING_BATTLE_TURNS, _("Turns in a battle"),
                                 _("0 leaves it to the rules")),
                     0, MOST_TURNS, campaign->battle_turns);
  mj_form_add_number(
      list,
      setting_row(self, MJ_SETTING_RESERVES, _("Reserves arrive in turn"), _("0 for no reserves")),
      0, MOST_TURNS, campaign->reserves);
  mj_form_add_number(list,
                     setting_row(self, MJ_SETTING_ATTRITION, _("Battles to each attrition"),
                                 _("Forces then field a unit fewer; 0 for none")),
                     0, MOST_TURNS, campaign->attrition);
  mj_form_add_flag(list,
                   setting_row(self, MJ_SETTING_DEFENCES, _("Defences after a draw"),
                               _("An average die of stakes and pavises each")),
                   campaign->defences);
  mj_form_add_text(list, (MjFormRow){self, _("Deployment"), .set_text = set_deployment},
                   mj_tr(campaign->deployment));
}

static void on_option_changed(GtkWidget *editor) {
  MjCampaignEditor *self = MJ_CAMPAIGN_EDITOR(editor);
  if (!self->all_are_stale)
    mj_scenario_document_set_options(MJ_SCENARIO_DOCUMENT(self->document), self->settings);
}

static void set_supplied(const MjFormRow *row, int on) {
  mj_campaign_document_set_supplied(row->editor->document, row->id, on);
}

void mj_campaign_editor_fill_rules(MjCampaignEditor *self) {
  const MjScenario *scenario = mj_campaign_editor_scenario(self);
  const GPtrArray *types = mj_table_rows(scenario->table, MJ_SHEET_TYPES);
  mj_remove_children(self->rules_form);
  mj_scenario_free(self->settings);
  self->settings = mj_scenario_document_copy_options(MJ_SCENARIO_DOCUMENT(self->document));
  fill_campaign(self);
  fill_battles(self);
  if (scenario->table->options->len)
    mj_fill_option_rows(GTK_LIST_BOX(mj_form_add_group(self->rules_form, _("Options in battles"))),
                        self->settings, on_option_changed, GTK_WIDGET(self));
  if (types->len == 0)
    return;
  GtkWidget *list = mj_form_add_group(self->rules_form, _("One fewer once the baggage has left"));
  MJ_EACH (const MjRow, type, types)
    mj_form_add_flag(
        list, (MjFormRow){self, mj_tr(type->label), .set = set_supplied, .id = type->id},
        g_ptr_array_find(scenario->campaign->supplied, g_intern_string(type->id), NULL));
}

static void set_faces(const MjFormRow *row, const char *text, GError **error) {
  mj_campaign_document_set_faces(row->editor->document, row->id, text, error);
}

static void set_n_pieces(const MjFormRow *row, int count) {
  mj_campaign_document_set_n_pieces(row->editor->document, row->id, count);
}

void mj_campaign_editor_fill_terrain(MjCampaignEditor *self) {
  mj_remove_children(self->terrain_form);
  mj_append(self->terrain_form,
            mj_paragraph_new(_("A die is thrown for each piece of terrain on a battlefield. Name "
                               "the piece on each of its faces, with commas between."),
                             "quiet small"));
  MJ_EACH (const MjTerrain, terrain, mj_campaign_editor_scenario(self)->campaign->terrains) {
    if (terrain->closed)
      continue;
    GtkWidget *list = mj_form_add_group(self->terrain_form, mj_tr(terrain->label));
    g_autofree char *faces = mj_terrain_faces_text(terrain);
    mj_form_add_text(
        list, (MjFormRow){self, _("Faces of the die"), .set_text = set_faces, .id = terrain->id},
        faces);
    mj_form_add_number(
        list, (MjFormRow){self, _("Pieces of terrain"), .set = set_n_pieces, .id = terrain->id}, 0,
        MJ_MAX_TERRAIN_PIECES, terrain->n_pieces);
  }
}
