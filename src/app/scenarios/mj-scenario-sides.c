/* The editor's two sides: their names, what their rules ask of them, and when their units come. */
#include "app/scenarios/mj-scenario-editor-private.h"
#include "draft/library/mj-army-shelf.h"
#include "engine/run/mj-opponent-order.h"
#include "engine/state/mj-fact.h"
#include "formats/mj-catalogue.h"

enum { MOST_UNFOLDED = 16 }; /* units of a side; beyond it, commands open on request */
enum { MOST_LISTED = 60 };   /* units of a command; the army editor has the rest */

static GArray *choices_of(const MjLoadedRules *rules, const MjCounterSpec *counter) {
  MjFactSpec fact = mj_counter_as_fact(counter);
  return mj_fact_choices(rules, &fact);
}

static void on_trait_chosen(const MjFormField *field, GParamSpec *spec G_GNUC_UNUSED,
                            AdwComboRow *row) {
  const GArray *choices = g_object_get_data(G_OBJECT(row), "choices");
  guint chosen = adw_combo_row_get_selected(row);
  const char *word = chosen >= 1 && chosen <= choices->len
                         ? g_array_index(choices, MjChoice, chosen - 1).id
                         : NULL;
  mj_scenario_document_set_word(field->editor->document, field->piece, field->counter, word);
}

static GtkWidget *choice_row_new(MjFormField field, const char *label, GArray *choices,
                                 const char *word) {
  GtkWidget *row = adw_combo_row_new();
  GtkStringList *labels = gtk_string_list_new((const char *[]){_("Not set"), NULL});
  guint selected = 0;
  MJ_EACH_IN (const MjChoice, choice, choices) {
    gtk_string_list_append(labels, mj_tr(choice->label));
    if (mj_same(choice->id, word))
      selected = choice_index + 1;
  }
  mj_row_set_text(ADW_PREFERENCES_ROW(row), label, NULL);
  mj_combo_row_fill(ADW_COMBO_ROW(row), labels, selected);
  g_object_set_data_full(G_OBJECT(row), "choices", choices, MJ_FREE_FUNC(g_array_unref));
  mj_form_field_connect(field, row, "notify::selected", G_CALLBACK(on_trait_chosen));
  return row;
}

static GtkWidget *trait_row_new(MjScenarioEditor *self, const MjPiece *side,
                                const MjLoadedRules *rules, const MjCounterSpec *counter) {
  MjFormField field = {self, side->id, g_intern_string(counter->id)};
  const char *label = mj_tr(counter->label);
  if (counter->style == MJ_COUNTER_WORD)
    return choice_row_new(field, label, choices_of(rules, counter),
                          mj_get_word(side, counter->variable));
  MjFactSpec fact = mj_counter_as_fact(counter);
  int max = counter->style == MJ_COUNTER_FLAG ? 1 : mj_fact_max(&fact);
  return mj_control_row_new(
      label, NULL,
      mj_form_field_number_new(field, counter->min, max, mj_get(side, counter->variable), label));
}

static GtkWidget *plans_new(MjScenarioEditor *self, const MjState *state, const MjPiece *side) {
  const char *title = _("Plans when Montjoy plays it");
  GtkWidget *box = mj_box_new(GTK_ORIENTATION_VERTICAL, 6);
  mj_append(
      box, mj_paragraph_new(_("With all at 0, it may draw any. Otherwise it never draws one at 0."),
                            "small quiet"));
  GtkWidget *list = mj_append(box, mj_form_list_new(title));
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (mj_is_plan_weight(counter->id))
      gtk_list_box_append(GTK_LIST_BOX(list), trait_row_new(self, side, state->rules, counter));
  GtkWidget *expander = gtk_expander_new(title);
  mj_expander_fill(GTK_EXPANDER(expander), box);
  mj_set_name(expander, title);
  return expander;
}

static GtkWidget *heading_new(MjScenarioEditor *self, const MjState *state, const MjPiece *side,
                              const char *title) {
  GtkWidget *list = mj_form_list_new(mj_tr(mj_name(side)));
  mj_form_field_bind_name((MjFormField){self, side->id},
                          GTK_EDITABLE(mj_form_list_add_entry(list, title)), side);
  MJ_EACH_IN (const MjCounterSpec, counter, state->rules->counters)
    if (counter->flags & MJ_COUNTER_TRAIT && !mj_is_plan_weight(counter->id) &&
        mj_counter_is_on(counter, state, mj_find(state, side->id)))
      gtk_list_box_append(GTK_LIST_BOX(list), trait_row_new(self, side, state->rules, counter));
  return list;
}

static void on_all_changed(const MjFormField *field, GtkWidget *spin) {
  const GPtrArray *spins = g_object_get_data(G_OBJECT(spin), "spins");
  if (!*gtk_editable_get_text(GTK_EDITABLE(spin)))
    return;
  field->editor->filling = TRUE;
  MJ_EACH (GtkSpinButton, unit_spin, spins)
    gtk_spin_button_set_value(unit_spin, mj_spin_typed(spin));
  field->editor->filling = FALSE;
  mj_scenario_document_set_arrival(field->editor->document, field->piece, mj_spin_typed(spin));
}

/* Returns the array for the units' spin buttons, which it sets. */
static GPtrArray *add_whole_command(const MjFormField *field, AdwExpanderRow *expander,
                                    const GPtrArray *units) {
  const MjPiece *command =
      mj_scenario_find(mj_scenario_editor_scenario(field->editor), field->piece);
  g_autofree char *name =
      g_strdup_printf(_("Turn of arrival of all of %s"), mj_tr(mj_name(command)));
  GPtrArray *spins = g_ptr_array_new();
  int earliest = mj_scenario_document_arrival(field->editor->document, field->piece);
  GtkWidget *spin = mj_spin_new(1, MJ_MAX_FIGURE, earliest, name);
  GtkWidget *row = mj_control_row_new(_("The whole command"), NULL, spin);
  g_object_set_data_full(G_OBJECT(spin), "spins", spins, MJ_FREE_FUNC(g_ptr_array_unref));
  mj_form_field_connect(*field, spin, "changed", G_CALLBACK(on_all_changed));
  gtk_widget_add_css_class(row, "heading");
  gtk_widget_set_visible(row, units->len > 1);
  adw_expander_row_add_row(expander, row);
  return spins;
}

static void fill_command(const MjFormField *field, AdwExpanderRow *expander) {
  const MjScenario *scenario = mj_scenario_editor_scenario(field->editor);
  if (g_object_get_data(G_OBJECT(expander), "filled"))
    return;
  g_object_set_data(G_OBJECT(expander), "filled", expander);
  g_autoptr(GPtrArray) units = mj_scenario_document_children(field->editor->document, field->piece);
  GPtrArray *spins = add_whole_command(field, expander, units);
  if (units->len > MOST_LISTED) {
    adw_expander_row_add_row(
        expander, mj_row_new(_("Too many units to list"),
                             _("Press “Edit the units” to give one a turn of its own.")));
    return;
  }
  MJ_EACH (const MjPiece, unit, units) {
    const MjRow *type = mj_table_row(scenario->table, MJ_SHEET_TYPES, unit->type);
    g_autofree char *title =
        g_strconcat(unit->id, " ", mj_tr(unit->name ? unit->name : type->label), NULL);
    g_autofree char *name = g_strdup_printf(_("Turn of arrival of %s"), unit->id);
    GtkWidget *spin =
        mj_form_field_number_new((MjFormField){field->editor, unit->id, MJ_ID(MJ_ARRIVES)}, 1,
                                 MJ_MAX_FIGURE, mj_get(unit, MJ_ARRIVES), name);
    g_ptr_array_add(spins, spin);
    adw_expander_row_add_row(expander, mj_control_row_new(title, mj_tr(unit->leader), spin));
  }
}

static void on_folded(const MjFormField *field, GParamSpec *spec G_GNUC_UNUSED,
                      AdwExpanderRow *expander) {
  if (adw_expander_row_get_expanded(expander)) {
    g_hash_table_add(field->editor->unfolded, (char *)field->piece);
    fill_command(field, expander);
  } else {
    g_hash_table_remove(field->editor->unfolded, field->piece);
  }
}

static GtkWidget *commands_new(MjScenarioEditor *self, const MjState *state, const MjPiece *side) {
  GtkWidget *list = mj_form_list_new(_("Turn of arrival"));
  g_autoptr(GPtrArray) commands = mj_scenario_document_children(self->document, side->id);
  MJ_EACH (const MjPiece, command, commands) {
    g_autofree char *size = mj_count_units(mj_find(state, command->id)->units->len);
    GtkWidget *expander = adw_expander_row_new();
    mj_row_set_text(ADW_PREFERENCES_ROW(expander), mj_tr(mj_name(command)), size);
    MjFormField field = {self, command->id};
    if (mj_find(state, side->id)->units->len <= MOST_UNFOLDED ||
        g_hash_table_contains(self->unfolded, command->id)) {
      g_hash_table_add(self->unfolded, (char *)command->id);
      fill_command(&field, ADW_EXPANDER_ROW(expander));
      adw_expander_row_set_expanded(ADW_EXPANDER_ROW(expander), TRUE);
    }
    mj_form_field_connect(field, expander, "notify::expanded", G_CALLBACK(on_folded));
    gtk_list_box_append(GTK_LIST_BOX(list), expander);
  }
  return list;
}

void mj_scenario_editor_fill_sides(MjScenarioEditor *self) {
  GtkWidget *const boxes[] = {self->first_side, self->second_side};
  const char *const titles[] = {_("Name of the first side"), _("Name of the second side")};
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBattle) battle = mj_battle_begin(mj_scenario_editor_scenario(self), 0, &error);
  if (!battle) {
    mj_append(self->first_side, mj_paragraph_new(error->message, "error"));
    return;
  }
  for (guint place = 0; place < G_N_ELEMENTS(boxes); place++) {
    const MjPiece *side = mj_nth_side(mj_scenario_editor_scenario(self), place);
    mj_append(boxes[place], heading_new(self, mj_battle_state(battle), side, titles[place]));
    mj_append(boxes[place], mj_scenario_editor_unit_buttons(self, side));
    mj_append(boxes[place], plans_new(self, mj_battle_state(battle), side));
    gtk_widget_set_margin_top(
        mj_append(boxes[place], mj_label_new(_("Turn of arrival"), "title-4")), 10);
    mj_append(boxes[place], commands_new(self, mj_battle_state(battle), side));
  }
}
