#include "app/calculator/mj-calculator.h"

#include "app/calculator/mj-part-view.h"
#include "app/widgets/mj-snug-scroller.h"
#include "app/widgets/mj-wrap.h"

struct _MjCalculator {
  GtkWidget parent;
  GtkWidget *regions[MJ_REGION_BOUND];
  GtkWidget *body_scroller, *result_scroller;
  GtkWidget *bound; /* the page's, or NULL */
  MjDraft *draft;
  MjForm *form;
  MjLater refresh;
  GtkWidget *focused; /* the control that had the focus when the draft changed, or NULL */
};

G_DEFINE_FINAL_TYPE(MjCalculator, mj_calculator, GTK_TYPE_WIDGET)

enum { SPACING = 4 };

static const char *const REGION_IDS[MJ_REGION_BOUND] = {
    [MJ_REGION_TABS] = "tabs",
    [MJ_REGION_IDLE] = "idle",
    [MJ_REGION_HEADING] = "heading",
    [MJ_REGION_ORDER_FACTS] = "order_facts",
    [MJ_REGION_TITLES] = "titles",
    [MJ_REGION_TERMS] = "terms",
    [MJ_REGION_TOTALS] = "totals",
    [MJ_REGION_FIRST_DICE] = "first_dice",
    [MJ_REGION_UNIT_FACTS] = "unit_facts",
    [MJ_REGION_FIGHT_FACTS] = "fight_facts",
    [MJ_REGION_DICE] = "dice",
    [MJ_REGION_ODDS] = "odds",
    [MJ_REGION_FIELD] = "field",
    [MJ_REGION_RESULT] = "result",
};

/* The focus stays here while ids and dice are typed, so this is how a screen reader hears of it. */
static void describe_result(MjCalculator *self) {
  g_autoptr(GString) words = g_string_new(NULL);
  mj_part_append_words(mj_form_region(self->form, MJ_REGION_RESULT), words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 words->str, -1);
}

static void refresh(GtkWidget *widget) {
  MjCalculator *self = MJ_CALCULATOR(widget);
  mj_form_update(self->form);
  describe_result(self);
  if (self->focused &&
      (!gtk_widget_is_visible(self->focused) || !gtk_widget_is_sensitive(self->focused)))
    gtk_widget_grab_focus(widget);
  self->focused = NULL;
}

static void on_changed(MjCalculator *self) {
  GtkWidget *focus = mj_focus_near(GTK_WIDGET(self));
  self->focused = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) ? focus : NULL;
  mj_later_queue(&self->refresh);
}

static void mj_calculator_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *least, int *natural, int *least_baseline,
                                  int *natural_baseline) {
  gboolean down = orientation == GTK_ORIENTATION_VERTICAL;
  *least = *natural = down ? -SPACING : 0;
  *least_baseline = *natural_baseline = -1;
  MJ_EACH_CHILD (part, widget) {
    int part_least = 0;
    int part_natural = 0;
    if (!gtk_widget_should_layout(part))
      continue;
    gtk_widget_measure(part, orientation, down ? for_size : -1, &part_least, &part_natural, NULL,
                       NULL);
    *least = down ? *least + SPACING + part_least : MAX(*least, part_least);
    *natural = down ? *natural + SPACING + part_natural : MAX(*natural, part_natural);
  }
}

/* Short of room, the working scrolls first, and the result only when that is not enough. A box
 * would take from both alike. An amendment's changes may be many, and leave room for its dice. */
static void mj_calculator_size_allocate(GtkWidget *widget, int width, int height,
                                        int baseline G_GNUC_UNUSED) {
  MjCalculator *self = MJ_CALCULATOR(widget);
  GtkWidget *tabs = self->regions[MJ_REGION_TABS];
  int top = 0;
  int body = 0;
  int whole_body = 0;
  int result = 0;
  if (gtk_widget_should_layout(tabs)) {
    gtk_widget_measure(tabs, GTK_ORIENTATION_VERTICAL, width, &top, NULL, NULL, NULL);
    gtk_widget_size_allocate(tabs, &(GtkAllocation){0, 0, width, top}, -1);
    top += SPACING;
  }
  gtk_widget_measure(self->body_scroller, GTK_ORIENTATION_VERTICAL, width, &body, &whole_body, NULL,
                     NULL);
  if (self->draft && mj_draft_view(self->draft)->amending)
    body = MAX(body, MIN(whole_body, (height - top) / 2));
  if (gtk_widget_should_layout(self->result_scroller)) {
    gtk_widget_measure(self->result_scroller, GTK_ORIENTATION_VERTICAL, width, NULL, &result, NULL,
                       NULL);
    result = MIN(result, height - top - body - SPACING);
    gtk_widget_size_allocate(self->result_scroller,
                             &(GtkAllocation){0, height - result, width, result}, -1);
    result += SPACING;
  }
  gtk_widget_size_allocate(self->body_scroller,
                           &(GtkAllocation){0, top, width, height - top - result}, -1);
}

static GtkSizeRequestMode mj_calculator_get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void mj_calculator_dispose(GObject *object) {
  MjCalculator *self = MJ_CALCULATOR(object);
  mj_later_cancel(&self->refresh);
  if (self->draft)
    g_signal_handlers_disconnect_by_data(self->draft, self);
  g_clear_object(&self->draft);
  mj_remove_children(GTK_WIDGET(self));
  gtk_widget_dispose_template(GTK_WIDGET(self), MJ_TYPE_CALCULATOR);
  g_clear_pointer(&self->form, mj_form_free);
  G_OBJECT_CLASS(mj_calculator_parent_class)->dispose(object);
}

static void mj_calculator_class_init(MjCalculatorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = mj_calculator_dispose;
  widget->measure = mj_calculator_measure;
  widget->size_allocate = mj_calculator_size_allocate;
  widget->get_request_mode = mj_calculator_get_request_mode;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure(MJ_TYPE_SNUG_SCROLLER);
  g_type_ensure(MJ_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("calculator/calculator"));
  for (MjRegion region = 0; region < MJ_REGION_BOUND; region++)
    gtk_widget_class_bind_template_child_full(widget, REGION_IDS[region], FALSE,
                                              G_STRUCT_OFFSET(MjCalculator, regions) +
                                                  (gssize)(region * sizeof(GtkWidget *)));
  gtk_widget_class_bind_template_child(widget, MjCalculator, body_scroller);
  gtk_widget_class_bind_template_child(widget, MjCalculator, result_scroller);
}

static void mj_calculator_init(MjCalculator *self) {
  self->refresh = (MjLater){GTK_WIDGET(self), refresh};
  gtk_widget_init_template(GTK_WIDGET(self));
}

void mj_calculator_set_draft(MjCalculator *self, MjDraft *draft) {
  self->draft = g_object_ref(draft);
  self->form = mj_form_new(draft);
  for (MjRegion region = 0; region < MJ_REGION_BOUND; region++)
    mj_part_view_follow(self->regions[region], mj_form_region(self->form, region), self->form);
  if (self->bound)
    mj_part_view_follow(self->bound, mj_form_region(self->form, MJ_REGION_BOUND), self->form);
  g_signal_connect_swapped(draft, "changed", G_CALLBACK(on_changed), self);
  refresh(GTK_WIDGET(self));
}

void mj_calculator_show_bound_in(MjCalculator *self, GtkWidget *box) {
  self->bound = box;
}

void mj_calculator_choose_tab(MjCalculator *self, guint position) {
  MjInput input = {MJ_INPUT_TAB};
  MJ_EACH (const MjOrderSpec, spec, mj_battle_state(mj_draft_battle(self->draft))->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT && position-- == 0)
      input.text = spec->verb;
  mj_draft_input(self->draft, &input);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}
