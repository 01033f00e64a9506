#include "app/roster/mj-unit-card.h"

#include "app/roster/mj-counter-view.h"
struct _MjUnitCard {
  GtkBox parent;
  GtkWidget *counters;
  GtkLabel *name_label, *note_label, *gear_label;
  MjRosterItem *item;
  GdkRGBA colour;
};

G_DEFINE_ABSTRACT_TYPE(MjUnitCard, mj_unit_card, GTK_TYPE_BOX)

/* The two kinds of card differ only in their templates. */
typedef MjUnitCard MjNarrowCard, MjWideCard;
typedef MjUnitCardClass MjNarrowCardClass, MjWideCardClass;
GType mj_narrow_card_get_type(void);
GType mj_wide_card_get_type(void);
G_DEFINE_FINAL_TYPE(MjNarrowCard, mj_narrow_card, MJ_TYPE_UNIT_CARD)
G_DEFINE_FINAL_TYPE(MjWideCard, mj_wide_card, MJ_TYPE_UNIT_CARD)

enum { PROP_ITEM = 1 };

static GParamSpec *item_property;

static void ask_to_set(MjUnitCard *self, int value, MjCounterView *view) {
  gtk_widget_activate_action(GTK_WIDGET(self), "battle.mark", "(ssi)", mj_unit_card_id(self),
                             mj_counter_view_look(view)->id, value);
}

static void pick(MjUnitCard *self, GdkModifierType held) {
  gtk_widget_activate_action(GTK_WIDGET(self),
                             held & GDK_SHIFT_MASK     ? "battle.pick-to"
                             : held & GDK_CONTROL_MASK ? "battle.pick-too"
                                                       : "battle.pick",
                             "s", mj_unit_card_id(self));
}

/* A double click is one pick. */
static void on_released(MjUnitCard *self, int presses, double x, double y,
                        GtkEventController *click) {
  if (presses == 1 && gtk_widget_contains(GTK_WIDGET(self), x, y))
    pick(self, gtk_event_controller_get_current_event_state(click));
}

static void edit(MjUnitCard *self) {
  g_autofree char *order = g_strconcat("set ", mj_unit_card_id(self), NULL);
  gtk_widget_activate_action(GTK_WIDGET(self), "battle.open", "s", order);
}

static void on_held(MjUnitCard *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                    GtkGesture *gesture) {
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  edit(self);
}

static void activate(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *held) {
  if (held)
    pick(MJ_UNIT_CARD(widget), g_variant_get_uint32(held));
  else
    edit(MJ_UNIT_CARD(widget));
}

static void mj_unit_card_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  graphene_rect_t box;
  GskRoundedRect outline;
  if (gtk_widget_compute_bounds(widget, widget, &box)) {
    gtk_snapshot_push_rounded_clip(snapshot, gsk_rounded_rect_init_from_rect(&outline, &box, 7));
    box.size.width = 4;
    gtk_snapshot_append_color(snapshot, &MJ_UNIT_CARD(widget)->colour, &box);
    gtk_snapshot_pop(snapshot);
  }
  GTK_WIDGET_CLASS(mj_unit_card_parent_class)->snapshot(widget, snapshot);
}

/* A tooltip hides the neighbours, so there is one only for what has been cut short. */
static gboolean mj_unit_card_query_tooltip(GtkWidget *widget, int x G_GNUC_UNUSED,
                                           int y G_GNUC_UNUSED, gboolean by_key G_GNUC_UNUSED,
                                           GtkTooltip *tooltip) {
  MjUnitCard *self = MJ_UNIT_CARD(widget);
  GtkLabel *const labels[] = {self->name_label, self->note_label, self->gear_label};
  g_autoptr(GString) text = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
    if (pango_layout_is_ellipsized(gtk_label_get_layout(labels[i])))
      mj_append_part(text, "\n", gtk_label_get_text(labels[i]));
  gtk_tooltip_set_text(tooltip, text->str);
  return text->len > 0;
}

static void show_marking(MjUnitCard *self) {
  MJ_EACH_CHILD (view, self->counters)
    mj_counter_view_set_marking(MJ_COUNTER_VIEW(view),
                                mj_roster_item_flag(self->item, MJ_ITEM_MARKING));
}

static void show_counters(MjUnitCard *self) {
  const GArray *looks = mj_roster_item_counters(self->item);
  GtkWidget *view = gtk_widget_get_first_child(self->counters);
  MJ_EACH_IN (const MjCounterLook, look, looks) {
    if (view) {
      mj_counter_view_show(MJ_COUNTER_VIEW(view), look);
    } else {
      view = mj_append(self->counters, mj_counter_view_new(look));
      g_signal_connect_swapped(view, "set", G_CALLBACK(ask_to_set), self);
    }
    view = gtk_widget_get_next_sibling(view);
  }
  while (view) {
    GtkWidget *spare = view;
    view = gtk_widget_get_next_sibling(view);
    gtk_box_remove(GTK_BOX(self->counters), spare);
  }
  show_marking(self);
}

static void show_description(MjUnitCard *self) {
  mj_set_name(GTK_WIDGET(self), mj_roster_item_text(self->item, MJ_ITEM_DESCRIPTION));
}

static void show_may_act(MjUnitCard *self) {
  gboolean may_act = mj_roster_item_flag(self->item, MJ_ITEM_MAY_ACT);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 may_act ? _("May act now") : "", -1);
}

static void show_picked(MjUnitCard *self) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_PRESSED,
                              mj_roster_item_flag(self->item, MJ_ITEM_PICKED), -1);
}

/* Each flag is a style class of the same name. */
static void show_flags(MjUnitCard *self) {
  for (MjItemFlag flag = 0; flag < MJ_N_ITEM_FLAGS; flag++)
    mj_set_class(GTK_WIDGET(self), mj_item_flag_name(flag), mj_roster_item_flag(self->item, flag));
}

static void follow(MjUnitCard *self, const char *signal, void (*show)(MjUnitCard *self)) {
  g_signal_connect_object(self->item, signal, G_CALLBACK(show), self, G_CONNECT_SWAPPED);
}

static void mj_unit_card_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                      GParamSpec *spec G_GNUC_UNUSED) {
  g_value_set_object(value, MJ_UNIT_CARD(object)->item);
}

static void mj_unit_card_finalize(GObject *object) {
  g_clear_pointer(&MJ_UNIT_CARD(object)->item, mj_roster_item_unwatch);
  G_OBJECT_CLASS(mj_unit_card_parent_class)->finalize(object);
}

static void mj_unit_card_class_init(MjUnitCardClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->get_property = mj_unit_card_get_property;
  G_OBJECT_CLASS(class)->finalize = mj_unit_card_finalize;
  item_property = g_param_spec_object("item", NULL, NULL, MJ_TYPE_ROSTER_ITEM,
                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(G_OBJECT_CLASS(class), PROP_ITEM, item_property);
  widget->query_tooltip = mj_unit_card_query_tooltip;
  widget->snapshot = mj_unit_card_snapshot;
  widget->focus = GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->focus;
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("roster/unit-card"));
  gtk_widget_class_bind_template_callback(widget, on_released);
  gtk_widget_class_bind_template_callback(widget, on_held);
  gtk_widget_class_bind_template_callback(widget, edit);
  gtk_widget_class_install_action(widget, "card.pick", "u", activate);
  gtk_widget_class_install_action(widget, "card.edit", NULL, activate);
  static const GdkModifierType HELD[] = {0, GDK_SHIFT_MASK, GDK_CONTROL_MASK};
  for (gsize i = 0; i < G_N_ELEMENTS(HELD); i++)
    gtk_widget_class_add_binding_action(widget, GDK_KEY_space, HELD[i], "card.pick", "u", HELD[i]);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Return, 0, "card.pick", "u", 0);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_KP_Enter, 0, "card.pick", "u", 0);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Menu, 0, "card.edit", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F10, GDK_SHIFT_MASK, "card.edit", NULL);
}

static void mj_unit_card_init(MjUnitCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void use_layout(GtkWidgetClass *widget, const char *resource) {
  gtk_widget_class_set_template_from_resource(widget, resource);
  gtk_widget_class_bind_template_child(widget, MjUnitCard, counters);
  gtk_widget_class_bind_template_child(widget, MjUnitCard, name_label);
  gtk_widget_class_bind_template_child(widget, MjUnitCard, note_label);
  gtk_widget_class_bind_template_child(widget, MjUnitCard, gear_label);
  gtk_widget_class_bind_template_callback(widget, mj_has_text);
}

static void mj_narrow_card_class_init(MjNarrowCardClass *class) {
  use_layout(GTK_WIDGET_CLASS(class), MJ_UI("roster/narrow-card"));
}

static void mj_narrow_card_init(MjNarrowCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void mj_wide_card_class_init(MjWideCardClass *class) {
  use_layout(GTK_WIDGET_CLASS(class), MJ_UI("roster/wide-card"));
}

static void mj_wide_card_init(MjWideCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_unit_card_new(MjRosterItem *item) {
  MjUnitCard *self = g_object_new(
      mj_roster_item_is_wide(item) ? mj_wide_card_get_type() : mj_narrow_card_get_type(), NULL);
  self->item = mj_roster_item_watch(item);
  gdk_rgba_parse(&self->colour, mj_roster_item_colour(item));
  g_object_notify_by_pspec(G_OBJECT(self), item_property);
  follow(self, "notify", show_flags);
  follow(self, "notify::figures", show_counters);
  follow(self, "notify::marking", show_marking);
  follow(self, "notify::description", show_description);
  follow(self, "notify::may-act", show_may_act);
  follow(self, "notify::picked", show_picked);
  show_flags(self);
  show_counters(self);
  show_description(self);
  show_may_act(self);
  if (mj_roster_item_flag(item, MJ_ITEM_PICKED)) /* until then it is a plain button */
    show_picked(self);
  return GTK_WIDGET(self);
}

gboolean mj_unit_card_is_wide(MjUnitCard *self) {
  return mj_roster_item_is_wide(self->item);
}

int mj_unit_card_width(MjUnitCard *self, gboolean roomy) {
  int least = 0;
  int line = mj_line_height(GTK_WIDGET(self));
  gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return MAX(least, mj_unit_card_is_wide(self) ? line * 11 : roomy ? line * 7 : line * 19 / 4);
}

const char *mj_unit_card_id(MjUnitCard *self) {
  return mj_roster_item_text(self->item, MJ_ITEM_ID);
}
