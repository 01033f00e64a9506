#include "mj-calculator.h"

#include "mj-controls.h"
#include "mj-snug-scroller.h"

struct _MjCalculator {
  GtkBox parent;
  GtkWidget *tabs, *body, *result;
  MjDraft *draft;
  MjLater refresh;
  const MjOrder *order_shown; /* only ever compared */
};

G_DEFINE_FINAL_TYPE(MjCalculator, mj_calculator, GTK_TYPE_BOX)

/* NOLINTNEXTLINE(misc-no-recursion): over the tree of widgets */
static GtkWidget *find_named(GtkWidget *widget, const char *name) {
  if (g_str_equal(gtk_widget_get_name(widget), name))
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_named(child, name);
  return found;
}

static void fill_tabs(MjCalculator *self) {
  const MjOrderSpec *tab = mj_draft_view(self->draft)->tab;
  mj_remove_children(self->tabs);
  gtk_widget_set_visible(self->tabs, !mj_battle_scenario(mj_draft_battle(self->draft))->campaign);
  MJ_EACH (const MjOrderSpec, spec, mj_battle_state(mj_draft_battle(self->draft))->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT)
      mj_append(self->tabs, mj_input_toggle_new(self->draft, mj_tr(spec->label), spec == tab,
                                                (MjInput){MJ_INPUT_TAB, spec->verb}));
  mj_append(self->tabs,
            mj_input_toggle_new(self->draft, _("Other orders"), !tab, (MjInput){MJ_INPUT_TAB}));
  MJ_EACH_CHILD (button, self->tabs)
    gtk_widget_set_hexpand(button, TRUE);
}

/* A text field that is being edited, by keys or by its buttons, must outlive the change it makes.
 */
static gboolean is_being_edited(MjCalculator *self, GtkWidget *focus, GtkWidget *part) {
  return GTK_IS_TEXT(focus) && gtk_widget_is_ancestor(focus, part) && self->order_shown &&
         self->order_shown == mj_draft_view(self->draft)->order &&
         mj_order_get(self->order_shown, gtk_widget_get_name(gtk_widget_get_parent(focus)));
}

static void refresh(GtkWidget *widget) {
  MjCalculator *self = MJ_CALCULATOR(widget);
  const MjDraftView *view = mj_draft_view(self->draft);
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  gboolean inside = focus && gtk_widget_is_ancestor(focus, widget);
  g_autofree char *name =
      inside
          ? g_strdup(gtk_widget_get_name(GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus))
          : NULL;
  gboolean keeps_body = is_being_edited(self, focus, self->body);
  gboolean keeps_result = is_being_edited(self, focus, self->result);
  if (inside && !keeps_body && !keeps_result)
    gtk_widget_grab_focus(widget);

  fill_tabs(self);
  if (!keeps_body) {
    mj_remove_children(self->body);
    (view->order ? mj_fill_order_form : mj_fill_idle_view)(self->body, self->draft);
  }
  if (!keeps_result) {
    mj_remove_children(self->result);
    mj_fill_result(self->result, self->draft);
  }
  gtk_widget_set_visible(self->result, gtk_widget_get_first_child(self->result) != NULL);
  self->order_shown = view->order;
  GtkWidget *successor = name && !keeps_body && !keeps_result ? find_named(widget, name) : NULL;
  if (successor)
    gtk_widget_grab_focus(successor);
}

static void on_changed(MjCalculator *self) {
  mj_later_queue(&self->refresh);
}

static void mj_calculator_dispose(GObject *object) {
  MjCalculator *self = MJ_CALCULATOR(object);
  mj_later_cancel(&self->refresh);
  if (self->draft)
    g_signal_handlers_disconnect_by_data(self->draft, self);
  g_clear_object(&self->draft);
  G_OBJECT_CLASS(mj_calculator_parent_class)->dispose(object);
}

static void mj_calculator_class_init(MjCalculatorClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  GtkWidgetClass *plain = g_type_class_peek(GTK_TYPE_WIDGET);
  G_OBJECT_CLASS(class)->dispose = mj_calculator_dispose;
  widget->focus = plain->focus;
  widget->grab_focus = plain->grab_focus;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure(MJ_TYPE_SNUG_SCROLLER);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("calculator"));
  gtk_widget_class_bind_template_child(widget, MjCalculator, tabs);
  gtk_widget_class_bind_template_child(widget, MjCalculator, body);
  gtk_widget_class_bind_template_child(widget, MjCalculator, result);
}

static void mj_calculator_init(MjCalculator *self) {
  self->refresh = (MjLater){GTK_WIDGET(self), refresh};
  gtk_widget_init_template(GTK_WIDGET(self));
}

void mj_calculator_set_draft(MjCalculator *self, MjDraft *draft) {
  self->draft = g_object_ref(draft);
  g_signal_connect_swapped(draft, "changed", G_CALLBACK(on_changed), self);
  refresh(GTK_WIDGET(self));
}

void mj_calculator_choose_tab(MjCalculator *self, guint position) {
  MjInput input = {MJ_INPUT_TAB};
  MJ_EACH (const MjOrderSpec, spec, mj_battle_state(mj_draft_battle(self->draft))->rules->orders)
    if (spec->flags & MJ_ORDER_FIGHT && position-- == 0)
      input.text = spec->verb;
  mj_draft_input(self->draft, &input);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}
