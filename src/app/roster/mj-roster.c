#include "app/roster/mj-roster.h"

#include "app/roster/mj-group-heading.h"
#include "app/roster/mj-roster-layout.h"
#include "app/widgets/mj-lazy-grid.h"
#include "app/widgets/mj-snug-scroller.h"
#include "draft/roster/mj-roster-model.h"

enum { FEW_UNITS = 32, CARD_SPACING = 5 };

struct _MjRoster {
  GtkWidget parent;
  MjLazyGrid *armies[MJ_N_ARMIES];
  MjRosterModel *model;
  gboolean roomy; /* there are so few units that their cards can be larger */
  guint n_spelt;  /* the draft's, when last seen */
};

G_DEFINE_FINAL_TYPE(MjRoster, mj_roster, GTK_TYPE_WIDGET)

static gboolean is_heading(GObject *item) {
  return mj_roster_item_kind(MJ_ROSTER_ITEM(item)) != MJ_PIECE_UNIT;
}

static GtkWidget *make_widget(GObject *item) {
  return (is_heading(item) ? mj_group_heading_new : mj_unit_card_new)(MJ_ROSTER_ITEM(item));
}

static void fold_action(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *id) {
  mj_roster_model_toggle_fold(MJ_ROSTER(widget)->model, g_variant_get_string(id, NULL));
}

/* Those that have a widget just now. */
static GPtrArray *list_cards(MjRoster *self) {
  GPtrArray *cards = g_ptr_array_new();
  for (guint side = 0; side < MJ_N_ARMIES; side++)
    MJ_EACH_CHILD (child, GTK_WIDGET(self->armies[side]))
      if (MJ_IS_UNIT_CARD(child))
        g_ptr_array_add(cards, child);
  return cards;
}

static void size_cells(MjRoster *self) {
  g_autoptr(GPtrArray) cards = list_cards(self);
  int width = 0;
  if (cards->len == 0)
    return;
  MJ_EACH (MjUnitCard, card, cards)
    width = MAX(width, mj_unit_card_width(card, self->roomy));
  for (guint side = 0; side < MJ_N_ARMIES; side++)
    mj_lazy_grid_set_cell(self->armies[side], width);
  mj_roster_layout_set_column(MJ_ROSTER_LAYOUT(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                              mj_unit_card_is_wide(cards->pdata[0]) ? width : 0);
}

static graphene_rect_t bounds_of(MjRoster *self, GtkWidget *part) {
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(part, GTK_WIDGET(self), &bounds) ? bounds : (graphene_rect_t){0};
}

/* The nearest card of an army that stands to the left or right of this one, or NULL. */
static GtkWidget *card_beside(MjRoster *self, GtkWidget *army, GtkWidget *from,
                              gboolean rightwards) {
  graphene_rect_t own = bounds_of(self, army);
  graphene_rect_t start = bounds_of(self, from);
  GtkWidget *nearest = NULL;
  float least = G_MAXFLOAT;
  g_autoptr(GPtrArray) cards = list_cards(self);
  MJ_EACH (GtkWidget, card, cards) {
    graphene_point_t at = bounds_of(self, card).origin;
    float distance = graphene_point_distance(&at, &start.origin, NULL, NULL);
    if ((rightwards ? at.x >= own.origin.x + own.size.width : at.x < own.origin.x) &&
        distance < least) {
      nearest = card;
      least = distance;
    }
  }
  return nearest;
}

/* Left to itself, GTK enters the other army's column at its top. */
static gboolean mj_roster_focus(GtkWidget *widget, GtkDirectionType direction) {
  GtkWidget *army = gtk_widget_get_focus_child(widget);
  GtkWidget *from = mj_focus_near(widget);
  if (!army || !from || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return GTK_WIDGET_CLASS(mj_roster_parent_class)->focus(widget, direction);
  if (gtk_widget_child_focus(army, direction))
    return TRUE;
  GtkWidget *card = card_beside(MJ_ROSTER(widget), army, from, direction == GTK_DIR_RIGHT);
  return card && gtk_widget_grab_focus(card);
}

/* Text has its size only once there is a window, and changes it with the user's settings. */
static void mj_roster_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(mj_roster_parent_class)->root(widget);
  size_cells(MJ_ROSTER(widget));
}

static void mj_roster_setting_changed(GtkWidget *widget, GtkSystemSetting setting) {
  GTK_WIDGET_CLASS(mj_roster_parent_class)->system_setting_changed(widget, setting);
  size_cells(MJ_ROSTER(widget));
}

static void mj_roster_dispose(GObject *object) {
  mj_remove_children(GTK_WIDGET(object));
  gtk_widget_dispose_template(GTK_WIDGET(object), MJ_TYPE_ROSTER);
  G_OBJECT_CLASS(mj_roster_parent_class)->dispose(object);
}

static void mj_roster_finalize(GObject *object) {
  mj_roster_model_free(MJ_ROSTER(object)->model);
  G_OBJECT_CLASS(mj_roster_parent_class)->finalize(object);
}

static void mj_roster_class_init(MjRosterClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_layout_manager_type(widget, MJ_TYPE_ROSTER_LAYOUT);
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action(widget, "roster.fold", "s", fold_action);
  G_OBJECT_CLASS(class)->dispose = mj_roster_dispose;
  G_OBJECT_CLASS(class)->finalize = mj_roster_finalize;
  widget->focus = mj_roster_focus;
  widget->root = mj_roster_root;
  widget->system_setting_changed = mj_roster_setting_changed;
  g_type_ensure(MJ_TYPE_SNUG_SCROLLER);
  g_type_ensure(MJ_TYPE_LAZY_GRID);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("roster/roster"));
  gtk_widget_class_bind_template_child_full(widget, "first_army", FALSE,
                                            G_STRUCT_OFFSET(MjRoster, armies[0]));
  gtk_widget_class_bind_template_child_full(widget, "second_army", FALSE,
                                            G_STRUCT_OFFSET(MjRoster, armies[1]));
}

static void mj_roster_init(MjRoster *self) {
  static const MjLazyItems ITEMS = {make_widget, is_heading, CARD_SPACING};
  self->model = mj_roster_model_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint side = 0; side < MJ_N_ARMIES; side++)
    mj_lazy_grid_bind(self->armies[side], mj_roster_model_army(self->model, side), &ITEMS);
}

void mj_roster_show(MjRoster *self, const MjState *state) {
  self->roomy = state->units->len <= FEW_UNITS;
  if (mj_roster_model_show(self->model, state) && gtk_widget_get_root(GTK_WIDGET(self)))
    size_cells(self);
}

void mj_roster_mark(MjRoster *self, MjDraft *draft) {
  const MjDraftView *view = mj_draft_view(draft);
  MjRosterPlace place;
  mj_roster_model_mark(self->model, draft);
  if (view->n_spelt != self->n_spelt && mj_roster_model_reveal(self->model, view->spelt, &place))
    mj_lazy_grid_scroll_to(self->armies[place.side], place.position);
  self->n_spelt = view->n_spelt;
}

void mj_roster_mark_entry(MjRoster *self, const MjEntry *entry) {
  mj_roster_model_mark_entry(self->model, entry);
}

void mj_roster_filter(MjRoster *self, const char *text) {
  mj_roster_model_search(self->model, text);
}

gboolean mj_roster_focus_unit(MjRoster *self) {
  MjRosterPlace place;
  if (!mj_roster_model_find_first(self->model, &place))
    return FALSE;
  mj_lazy_grid_scroll_to(self->armies[place.side], place.position);
  return gtk_widget_grab_focus(mj_lazy_grid_get(self->armies[place.side], place.position));
}
