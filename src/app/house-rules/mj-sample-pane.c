#include "app/house-rules/mj-sample-pane.h"

#include "app/armies/mj-army-widgets.h"
#include "base/mj-text.h"
#include "draft/own-game/mj-calculator-edit.h"
#include "draft/own-game/mj-sample-fight.h"

typedef struct {
  const char *id;
  MjSampleInputKind kind;
  GtkWidget *row, *control;
  GtkLabel *label;
} InputView;

struct _MjSamplePane {
  GtkBox parent;
  GtkWidget *main_inputs, *other_inputs, *more, *chances;
  GtkLabel *remark;
  MjRulesDocument *rules;
  MjSampleFight *sample;
  const char *followed;
  GArray *views; /* InputView: kept and hidden when not wanted, so that the focus stays put */
  gboolean is_filling;
  MjLater update;
};

G_DEFINE_FINAL_TYPE(MjSamplePane, mj_sample_pane, GTK_TYPE_BOX)

static void queue_update(MjSamplePane *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    mj_later_queue(&self->update);
}

static int value_of(const InputView *view) {
  if (view->kind == MJ_SAMPLE_CHOICE)
    return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(view->control));
  return view->kind == MJ_SAMPLE_FLAG
             ? gtk_check_button_get_active(GTK_CHECK_BUTTON(view->control))
             : gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(view->control));
}

static void on_input(MjSamplePane *self, GParamSpec *spec G_GNUC_UNUSED, GtkWidget *control) {
  MJ_EACH_IN (const InputView, view, self->views)
    if (view->control == control && !self->is_filling) {
      mj_sample_fight_set(self->sample, view->id, value_of(view));
      queue_update(self);
    }
}

static const InputView *view_for(MjSamplePane *self, const MjSampleInput *input) {
  static const char *const SIGNALS[] = {[MJ_SAMPLE_CHOICE] = "notify::selected",
                                        [MJ_SAMPLE_FLAG] = "notify::active",
                                        [MJ_SAMPLE_NUMBER] = "notify::value"};
  MJ_EACH_IN (const InputView, known, self->views)
    if (known->id == input->id && known->kind == input->kind)
      return known;
  InputView view = {input->id, input->kind,
                    mj_append(input->is_main ? self->main_inputs : self->other_inputs,
                              mj_box_new(GTK_ORIENTATION_HORIZONTAL, 6))};
  view.label = GTK_LABEL(mj_append(view.row, mj_paragraph_new(NULL, "small")));
  view.control = mj_append(view.row, input->kind == MJ_SAMPLE_CHOICE ? gtk_drop_down_new(NULL, NULL)
                                     : input->kind == MJ_SAMPLE_FLAG
                                         ? gtk_check_button_new()
                                         : mj_spin_new(0, input->max, 0, input->label));
  gtk_widget_set_valign(view.control, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand(input->is_main ? view.control : GTK_WIDGET(view.label), TRUE);
  g_signal_connect_swapped(view.control, SIGNALS[input->kind], G_CALLBACK(on_input), self);
  g_array_append_val(self->views, view);
  return &g_array_index(self->views, InputView, self->views->len - 1);
}

static void show_input(const InputView *view, const MjSampleInput *input) {
  g_autofree char *name = g_strdup_printf(_("Sample fight: %s"), input->label);
  mj_label_show(view->label, input->label);
  mj_set_name(view->control, name);
  if (input->kind == MJ_SAMPLE_CHOICE) {
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    MJ_EACH_IN (const MjChoice, choice, input->choices)
      g_ptr_array_add(labels, (char *)choice->label);
    mj_drop_down_fill(GTK_DROP_DOWN(view->control), labels, (guint)input->value);
  } else if (input->kind == MJ_SAMPLE_FLAG) {
    gtk_check_button_set_active(GTK_CHECK_BUTTON(view->control), input->value != 0);
  } else {
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(view->control), 0, input->max);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(view->control), input->value);
  }
}

static void show_inputs(MjSamplePane *self) {
  g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
  GtkWidget *last[2] = {NULL}; /* of the other inputs, and of the main ones */
  self->is_filling = TRUE;
  MJ_EACH_IN (const MjSampleInput, input, self->sample->inputs) {
    const InputView *view = view_for(self, input);
    show_input(view, input);
    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(view->row)), view->row,
                                last[input->is_main]);
    last[input->is_main] = view->row;
    g_hash_table_add(wanted, view->row);
  }
  MJ_EACH_IN (const InputView, view, self->views)
    gtk_widget_set_visible(view->row, g_hash_table_contains(wanted, view->row));
  gtk_widget_set_visible(self->more, last[FALSE] != NULL);
  self->is_filling = FALSE;
}

static void add_chance(MjSamplePane *self, const MjSampleChance *chance) {
  g_autofree char *percent = mj_percent(chance->chance);
  g_autofree char *name = g_strdup_printf(_("%s: %s"), chance->text, percent);
  GtkWidget *line = mj_append(self->chances, mj_group_new(GTK_ORIENTATION_VERTICAL, 1));
  GtkWidget *words = mj_append(line, mj_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  g_object_set(mj_append(words, mj_paragraph_new(chance->text, "small")), "hexpand", TRUE,
               "max-width-chars", 1, NULL);
  mj_add_classes(mj_append(words, gtk_label_new(percent)), "small heading numeric");
  mj_set_name(mj_append(line, g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction",
                                           MIN(chance->chance, 1.0), NULL)),
              name);
}

static void update(GtkWidget *widget) {
  MjSamplePane *self = MJ_SAMPLE_PANE(widget);
  mj_sample_fight_update(self->sample, mj_rules_document_table(self->rules));
  show_inputs(self);
  mj_label_show(self->remark, self->sample->remark->str);
  mj_set_class(GTK_WIDGET(self->remark), "error", self->sample->is_faulty);
  mj_remove_children(self->chances);
  MJ_EACH_IN (const MjSampleChance, chance, self->sample->chances)
    add_chance(self, chance);
}

static void follow_cursor(MjSamplePane *self) {
  const char *calculator = mj_place_bears_on(mj_rules_document_table(self->rules),
                                             mj_rules_document_cursor(self->rules), self->followed);
  if (!calculator || calculator == self->followed)
    return;
  self->followed = calculator;
  mj_sample_fight_follow(self->sample, calculator);
  queue_update(self);
}

static void mj_sample_pane_dispose(GObject *object) {
  MjSamplePane *self = MJ_SAMPLE_PANE(object);
  mj_later_cancel(&self->update);
  self->is_filling = TRUE;
  if (self->rules)
    g_signal_handlers_disconnect_by_data(self->rules, self);
  g_clear_object(&self->rules);
  G_OBJECT_CLASS(mj_sample_pane_parent_class)->dispose(object);
}

static void mj_sample_pane_finalize(GObject *object) {
  mj_sample_fight_free(MJ_SAMPLE_PANE(object)->sample);
  g_array_unref(MJ_SAMPLE_PANE(object)->views);
  G_OBJECT_CLASS(mj_sample_pane_parent_class)->finalize(object);
}

static void mj_sample_pane_class_init(MjSamplePaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_sample_pane_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_sample_pane_finalize;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("house-rules/sample-pane"));
  gtk_widget_class_bind_template_child(widget, MjSamplePane, main_inputs);
  gtk_widget_class_bind_template_child(widget, MjSamplePane, other_inputs);
  gtk_widget_class_bind_template_child(widget, MjSamplePane, more);
  gtk_widget_class_bind_template_child(widget, MjSamplePane, chances);
  gtk_widget_class_bind_template_child(widget, MjSamplePane, remark);
}

static void mj_sample_pane_init(MjSamplePane *self) {
  self->sample = mj_sample_fight_new();
  self->views = mj_array_new(sizeof(InputView), NULL);
  self->update = (MjLater){GTK_WIDGET(self), update};
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "map", G_CALLBACK(queue_update), NULL);
}

GtkWidget *mj_sample_pane_new(MjRulesDocument *rules) {
  MjSamplePane *self = g_object_new(MJ_TYPE_SAMPLE_PANE, NULL);
  self->rules = g_object_ref(rules);
  g_signal_connect_swapped(rules, "changed", G_CALLBACK(follow_cursor), self);
  g_signal_connect_swapped(rules, "changed", G_CALLBACK(queue_update), self);
  g_signal_connect_swapped(rules, "cursor-changed", G_CALLBACK(follow_cursor), self);
  return GTK_WIDGET(self);
}

const char *mj_sample_pane_followed(MjSamplePane *self) {
  return self->followed;
}
