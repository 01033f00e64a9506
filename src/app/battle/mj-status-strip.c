#include "app/battle/mj-status-strip.h"

#include "app/widgets/mj-display-view.h"
#include "app/widgets/mj-wrap.h"
#include "engine/state/mj-order.h"

struct _MjStatusStrip {
  GtkBox parent;
  GtkWidget *sequence, *steps, *next_bound, *figures;
  char *shown;
};

G_DEFINE_FINAL_TYPE(MjStatusStrip, mj_status_strip, GTK_TYPE_BOX)

static void mj_status_strip_finalize(GObject *object) {
  g_free(MJ_STATUS_STRIP(object)->shown);
  G_OBJECT_CLASS(mj_status_strip_parent_class)->finalize(object);
}

static void mj_status_strip_class_init(MjStatusStripClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_status_strip_finalize;
  g_type_ensure(MJ_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("battle/status-strip"));
  gtk_widget_class_bind_template_child(widget, MjStatusStrip, sequence);
  gtk_widget_class_bind_template_child(widget, MjStatusStrip, steps);
  gtk_widget_class_bind_template_child(widget, MjStatusStrip, next_bound);
  gtk_widget_class_bind_template_child(widget, MjStatusStrip, figures);
}

static void mj_status_strip_init(MjStatusStrip *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_steps(MjStatusStrip *self, const MjState *state) {
  guint count = 0;
  mj_remove_children(self->steps);
  MJ_EACH_IN (const MjStepSpec, step, state->rules->steps) {
    gboolean now = mj_at_step(state, step->id);
    if (!now && step->applies && !step->applies(state))
      continue;
    GtkWidget *label =
        mj_append(self->steps, mj_label_new(mj_tr(step->label), now ? "step now" : "step"));
    g_autofree char *name = g_strdup_printf(_("Present step: %s"), mj_tr(step->label));
    if (now)
      mj_set_name(label, name);
    count++;
  }
  gtk_widget_set_visible(self->next_bound, count > 1);
  gtk_widget_set_visible(self->sequence, !mj_is_finished(state));
}

static GtkWidget *display_new(const MjState *state, const MjDisplay *display) {
  GtkWidget *view = mj_display_view_new(state, display);
  if (display->offers->len == 0)
    return view;
  g_autoptr(GMenu) menu = g_menu_new();
  MJ_EACH_IN (const MjOffer, offer, display->offers) {
    g_auto(GStrv) parts = g_strsplit(offer->label, "_", -1); /* one alone marks a mnemonic */
    g_autofree char *label = g_strjoinv("__", parts);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(
        item, "battle.open", g_variant_new_take_string(mj_order_spell_whole(offer->order)));
    g_menu_append_item(menu, item);
  }
  g_autofree char *name = mj_display_to_string(display);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", view, "menu-model", menu,
                                   "always-show-arrow", TRUE, "has-frame", FALSE, NULL);
  mj_set_name(button, name);
  mj_set_name(gtk_widget_get_first_child(button), name);
  return button;
}

/* Most orders change none of this, and rebuilding it would lay out the rosters again. */
static gboolean has_changed(MjStatusStrip *self, const MjState *state, const MjBoard *board) {
  GString *shown = g_string_new(board->when);
  g_string_append_printf(shown, "%d%s", mj_now(state),
                         mj_value_to_word(mj_get_value(state->game, MJ_STEP)));
  MJ_EACH (const MjDisplay, display, board->displays) {
    g_autofree char *text = mj_display_to_string(display);
    g_string_append_printf(shown, "%s%d", text, display->value);
  }
  g_autofree char *before = self->shown;
  self->shown = g_string_free(shown, FALSE);
  return g_strcmp0(before, self->shown) != 0;
}

void mj_status_strip_show(MjStatusStrip *self, const MjState *state, const MjBoard *board,
                          GtkWidget *table) {
  if (!has_changed(self, state, board))
    return;
  show_steps(self, state);
  mj_remove_children(self->figures);
  mj_remove_children(table);
  MJ_EACH (const MjDisplay, display, board->displays)
    mj_append(mj_display_is_small(display) ? self->figures : table, display_new(state, display));
  gtk_widget_set_visible(table, gtk_widget_get_first_child(table) != NULL);
}
