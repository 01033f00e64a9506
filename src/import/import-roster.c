/* BattleScribe and New Recruit rosters. Recursion is bounded by the XML reader's limit on depth. */
#include "import/import-roster.h"

#include "base/mj-text.h"

#include <math.h>
#include <string.h>

enum { MAX_KINDS_OF_COST = 32 };

typedef struct {
  char *name;
  double value;
} Cost;

static void cost_clear(Cost *cost) {
  g_free(cost->name);
}

static GArray *costs_new(void) {
  return mj_array_new(sizeof(Cost), MJ_FREE_FUNC(cost_clear));
}

static const char *name_of(const MjNode *node) {
  return roster_get(node, *roster_get(node, "customName") ? "customName" : "name");
}

static void add_own_costs(const MjNode *node, GArray *costs) {
  MJ_EACH (const MjNode, cost, roster_members(node, "costs")) {
    g_autofree char *name = g_strstrip(g_strdup(roster_get(cost, "name")));
    double value = g_ascii_strtod(roster_get(cost, "value"), NULL);
    guint i = 0;
    while (i < costs->len && !g_str_equal(g_array_index(costs, Cost, i).name, name))
      i++;
    if (i == MAX_KINDS_OF_COST || !isfinite(value) || value == 0)
      continue;
    if (i == costs->len)
      g_array_append_vals(costs, &(Cost){g_steal_pointer(&name), 0}, 1);
    g_array_index(costs, Cost, i).value += value;
  }
}

static void add_selection_costs(const MjNode *node, gboolean apart, GArray *costs) {
  if (mj_node_is(node, "selection"))
    add_own_costs(node, costs);
  MJ_EACH (const MjNode, child, roster_members(node, "selections"))
    if (!apart || !roster_is_own_unit(node, child))
      add_selection_costs(child, apart, costs);
  MJ_EACH (const MjNode, child, roster_members(node, "forces"))
    add_selection_costs(child, apart, costs);
}

static gboolean has_kind(const GArray *costs, const char *name) {
  MJ_EACH_IN (const Cost, cost, costs)
    if (g_str_equal(cost->name, name))
      return TRUE;
  return FALSE;
}

static void add_force_costs(const MjNode *node, GArray *costs) {
  MJ_EACH (const MjNode, force, roster_members(node, "forces")) {
    add_own_costs(force, costs);
    add_force_costs(force, costs);
  }
}

static int compare_costs(const void *a, const void *b) {
  const Cost *first = a;
  const Cost *second = b;
  int order = (first->value < second->value) - (first->value > second->value);
  return order ? order : strcmp(first->name, second->name);
}

/* The largest first, since that is the points. */
static const char *costs_text(Importer *in, GArray *costs) {
  GString *out = g_string_new(NULL);
  g_array_sort(costs, compare_costs);
  MJ_EACH_IN (const Cost, cost, costs) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(out, "%s%s %s", out->len ? ", " : "",
                           g_ascii_formatd(digits, sizeof digits, "%.10g", cost->value),
                           cost->name);
  }
  return import_keep(in, g_string_free(out, FALSE));
}

static const char *own_costs(Importer *in, const MjNode *node) {
  g_autoptr(GArray) costs = costs_new();
  add_own_costs(node, costs);
  return costs_text(in, costs);
}

/* With all that is in it, but for the units that are listed by themselves. */
static const char *whole_costs(Importer *in, const MjNode *selection) {
  g_autoptr(GArray) costs = costs_new();
  add_selection_costs(selection, TRUE, costs);
  return costs_text(in, costs);
}

/* A force may have a cost of its own. Some rosters put its subtotal there instead, and some a mere
 * count of forces, of a kind that the roster's own total leaves out. */
static const char *total_costs(Importer *in, const MjNode *root) {
  g_autoptr(GArray) stated = costs_new();
  g_autoptr(GArray) selections = costs_new();
  g_autoptr(GArray) all = costs_new();
  add_own_costs(root, stated);
  add_selection_costs(root, FALSE, selections);
  if (stated->len && g_str_equal(costs_text(in, stated), costs_text(in, selections)))
    return costs_text(in, selections);
  add_selection_costs(root, FALSE, all);
  add_force_costs(root, all);
  for (guint i = all->len; stated->len && i-- > 0;) {
    const Cost *cost = &g_array_index(all, Cost, i);
    if (cost->value == 0 || (!has_kind(stated, cost->name) && !has_kind(selections, cost->name)))
      g_array_remove_index(all, i);
  }
  return costs_text(in, all);
}

static void list_selections(const MjNode *selection, GString *out) {
  MJ_EACH (const MjNode, child, roster_members(selection, "selections")) {
    if (roster_is_own_unit(selection, child))
      continue;
    mj_append_part(out, ", ", name_of(child));
    if (roster_number(child) != 1)
      g_string_append_printf(out, " ×%d", roster_number(child));
    list_selections(child, out);
  }
}

/* Makes each run of white space one space, in place. */
static char *squeeze(char *text) {
  char *to = text;
  for (const char *from = g_strstrip(text); *from; from++)
    if (!g_ascii_isspace(*from))
      *to++ = *from;
    else if (!g_ascii_isspace(from[1]))
      *to++ = ' ';
  *to = '\0';
  return text;
}

static void list_profiles(const MjNode *selection, GHashTable *seen, GString *out) {
  MJ_EACH (const MjNode, profile, roster_members(selection, "profiles")) {
    g_autoptr(GString) figures = g_string_new(NULL);
    MJ_EACH (const MjNode, figure, roster_members(profile, "characteristics")) {
      /* Older rosters keep the value in an attribute. */
      g_autofree char *value =
          g_strdup(figure->text ? figure->text->str : roster_get(figure, "value"));
      if (*squeeze(value))
        g_string_append_printf(figures, "%s%s %s", figures->len ? ", " : "",
                               roster_get(figure, "name"), value);
    }
    char *line = g_strconcat(name_of(profile), figures->len ? ": " : "", figures->str, NULL);
    if (g_hash_table_add(seen, line))
      mj_append_part(out, "\n", line);
  }
  MJ_EACH (const MjNode, child, roster_members(selection, "selections"))
    if (!roster_is_own_unit(selection, child))
      list_profiles(child, seen, out);
}

static char *unit_note(Importer *in, const MjNode *selection, int count) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) parts = g_string_new(NULL);
  GString *note = g_string_new(whole_costs(in, selection));
  const MjNode *own = mj_node_child(selection, "customNotes");
  int number = roster_number(selection);
  if (number > 1)
    mj_append_part(
        note, ", ",
        import_keep(
            in, g_strdup_printf(count > 1 ? ngettext("for %d unit", "for %d units", (gulong)number)
                                          : ngettext("%d model", "%d models", (gulong)number),
                                number)));
  if (*roster_get(selection, "customName"))
    mj_append_part(note, "\n", roster_get(selection, "name"));
  mj_append_part(note, "\n",
                 own && own->text ? own->text->str : roster_get(selection, "customNotes"));
  list_selections(selection, parts);
  mj_append_part(note, "\n", parts->str);
  list_profiles(selection, seen, note);
  return g_string_free(note, note->len == 0);
}

/* Models that came in a group of their own, or with one other model, might have been a unit. */
static void remark_on_attached(Importer *in, const MjNode *selection) {
  gboolean is_model = mj_same(roster_get(selection, "type"), "model");
  MJ_EACH (const MjNode, child, roster_members(selection, "selections"))
    if (!roster_is_own_unit(selection, child) && roster_count_models(child) > 0 &&
        (is_model || roster_holds_troops(child)))
      import_remark(in, _("“%s” is counted as part of this unit."), name_of(child));
}

static void set_models(Importer *in, const MjNode *selection, MjPiece *unit, int count) {
  int models = roster_count_models(selection);
  if (models == 0 || count == 0)
    return;
  /* A selection of several units lists the models of them all. */
  if (models % count != 0 || !import_set_models(in, unit, models / count))
    import_remark(in,
                  ngettext("Its %d model is not kept as a figure.",
                           "Its %d models are not kept as a figure.", (gulong)models),
                  models);
}

static void set_points(Importer *in, const MjNode *selection, MjPiece *unit, int count) {
  g_autoptr(GArray) costs = costs_new();
  add_selection_costs(selection, TRUE, costs);
  MJ_EACH_IN (const Cost, cost, costs)
    if (count > 0 && mj_words_have("pt pts point points", cost->name))
      roster_set_points(in, unit, cost->value / count);
}

static void read_troops(Importer *in, const MjNode *selection) {
  const char *listed = roster_get(selection, "name");
  const char *name = name_of(selection);
  const MjRow *row = import_find_type(in, listed);
  const char *type = row ? row->id : import_ask_type(in, listed, NULL, FALSE);
  if (!type) {
    import_log(in, MJ_READING_ASKED, name,
               _("“%s” is not a troop type in these rules. A roster for another game needs rules "
                 "that take any unit."),
               listed);
  } else if (mj_same(type, CHOICE_SKIP)) {
    import_log(in, MJ_READING_PASSED, name, _("Left out, as you chose"));
  } else {
    g_autoptr(MjPiece) unit = mj_piece_new(MJ_PIECE_UNIT, NULL, NULL);
    int count = mj_same(roster_get(selection, "type"), "unit") ? roster_number(selection) : 1;
    unit->type = g_intern_string(type);
    import_replace(&unit->name, name);
    unit->note = unit_note(in, selection, count);
    set_models(in, selection, unit, count);
    set_points(in, selection, unit, count);
    roster_set_gear(in, selection, unit, count);
    remark_on_attached(in, selection);
    import_add_units(in, name, unit, count, -1);
  }
}

/* What is not troops is kept, with its cost, in the army's note. */
static void note_extra(Importer *in, const MjNode *selection, const char *parts, const char *cost) {
  g_autoptr(GString) text = g_string_new(name_of(selection));
  mj_append_part(text, ": ", parts);
  if (*cost)
    g_string_append_printf(text, " (%s)", cost);
  import_spend(in, in->now.side->note ? strlen(in->now.side->note) / 16 : 0); /* it is copied */
  import_add_note(in->now.side, "\n", text->str);
  import_log(in, MJ_READING_PASSED, text->str, _("Not troops; kept in the army’s note"));
}

static void read_selection(Importer *in, const MjNode *selection);

static void read_units_within(Importer *in, const MjNode *selection) {
  MJ_EACH (const MjNode, child, roster_members(selection, "selections"))
    if (roster_is_own_unit(selection, child)) {
      import_remark(in, _("It is listed within “%s”, and is taken as a unit of its own."),
                    name_of(selection));
      read_selection(in, child);
    } else {
      read_units_within(in, child);
    }
}

static void read_selection(Importer *in, const MjNode *selection) {
  if (in->now.error)
    return;
  import_begin_line(in, selection->line);
  if (roster_is_unit(selection)) {
    read_troops(in, selection);
    read_units_within(in, selection);
  } else if (roster_holds_troops(selection)) {
    const char *cost = own_costs(in, selection);
    if (*cost)
      note_extra(in, selection, NULL, cost);
    else
      import_log(in, MJ_READING_PASSED, name_of(selection), _("A group of the troops that follow"));
    MJ_EACH (const MjNode, child, roster_members(selection, "selections"))
      read_selection(in, child);
  } else {
    g_autoptr(GString) parts = g_string_new(NULL);
    list_selections(selection, parts);
    note_extra(in, selection, parts->str, whole_costs(in, selection));
  }
}

static void read_forces(Importer *in, const MjNode *parent) {
  MJ_EACH (const MjNode, force, roster_members(parent, "forces")) {
    import_begin_line(in, force->line);
    if (roster_holds_troops(force)) {
      import_begin_command(in);
      import_replace(&in->now.command->name, name_of(force));
      import_replace(&in->now.command->note, roster_get(force, "catalogueName"));
      import_log_command(in, name_of(force));
    } else {
      import_log(in, MJ_READING_PASSED, name_of(force), _("A force with no troops of its own"));
    }
    MJ_EACH (const MjNode, selection, roster_members(force, "selections"))
      read_selection(in, selection);
    read_forces(in, force);
  }
}

void import_roster(Importer *in, const MjNode *root) {
  MjPiece *side = in->now.side;
  import_begin_line(in, root->line);
  const char *total = total_costs(in, root);
  const char *stated = own_costs(in, root);
  import_replace(&side->name, name_of(root));
  import_replace(&side->note, total);
  import_replace(&in->now.total, total);
  if (*stated && !g_str_equal(stated, total))
    import_remark(in, _("The roster says %s, but its selections come to %s."), stated,
                  *total ? total : "0");
  import_log(in, MJ_READING_ARMY, name_of(root), _("The army’s name"));
  read_forces(in, root);
}
