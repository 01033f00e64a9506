/* Rosters: a sheet to a side, or to each of its commands. Either is called a group here. */
#include "campaign/mj-playable.h"
#include "print/mj-print-job.h"
#include "rules/custom/language/mj-gear-summary.h"

enum { MOST_ON_A_SHEET = 80 }; /* units; no layout fits more, so none is tried */
static const double GUTTER = 14;
static const double NOTE_LINE = 21;

typedef struct {
  double zoom;
  guint columns;
  double padding;
} Layout;

/* Normal size takes the first of these that puts the largest group on one sheet. */
static const Layout NORMAL[] = {{1, 1, 6}, {1, 1, 3}, {0.92, 2, 3}, {0.86, 2, 1.6}};
static const Layout COMPACT = {0.76, 2, 1};
static const Layout LARGE = {1.5, 1, 6};

/* What all of a side's sheets share, laid out once however many commands it has. */
typedef struct {
  const MjPrintJob *job;
  const MjBoard *board;
  const MjPiece *side;
  const Layout *layout;
  GPtrArray *head;     /* MjBlock: what comes under the masthead */
  GPtrArray *briefing; /* MjBlock */
  MjBlock *procedure;  /* or NULL */
} Roster;

static void roster_clear(Roster *roster) {
  g_clear_pointer(&roster->head, g_ptr_array_unref);
  g_clear_pointer(&roster->briefing, g_ptr_array_unref);
  g_clear_pointer(&roster->procedure, mj_block_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Roster, roster_clear)

/* "14 units, routs at 5 lost" before a game, and the losses once it is under way. */
static char *describe_group(const MjPrintJob *job, const MjPiece *piece) {
  g_auto(MjLook) look = {0};
  mj_look_at(job->state, piece, &look);
  GString *out = g_string_new(NULL);
  if (job->is_under_way) {
    g_autofree char *losses = mj_look_losses(piece, &look);
    mj_append_part(out, " · ", look.note->str);
    mj_append_part(out, " · ", losses);
  } else if (look.breaks_at) {
    g_string_printf(
        out, ngettext("%u unit, routs at %d lost", "%u units, routs at %d lost", piece->units->len),
        piece->units->len, look.breaks_at);
  } else {
    g_string_printf(out, ngettext("%u unit", "%u units", piece->units->len), piece->units->len);
  }
  g_autofree char *points = mj_points_text(mj_units_points(job->scenario->table, piece->units));
  mj_append_part(out, " · ", job->is_under_way ? NULL : points);
  return g_string_free(out, FALSE);
}

static void add_summary(const MjPrintJob *job, const MjBoard *board, const MjPiece *side,
                        double zoom, GPtrArray *blocks) {
  double width = mj_flow_width(job->flow);
  int last = mj_scenario_last_turn(job->scenario);
  g_autofree char *commander = mj_side_commander(side);
  g_autofree char *limit = last ? g_strdup_printf(_("The game ends after turn %d."), last) : NULL;
  g_autoptr(GString) summary = g_string_new(commander);
  mj_append_part(summary, "    ", limit);
  gboolean has_gauge = FALSE;
  MJ_EACH (const MjDisplay, display, board->displays) {
    gboolean is_own = display->side && mj_same(display->side->id, side->id);
    gboolean is_gauge = display->kind == MJ_DISPLAY_GAUGE;
    gboolean is_figure = display->kind == MJ_DISPLAY_FIGURE && job->is_under_way;
    if (is_own ? is_gauge || is_figure : is_gauge && !display->side) {
      g_autofree char *line = mj_display_to_string(display);
      mj_append_part(summary, "    ", line);
      has_gauge |= is_own && is_gauge;
    }
  }
  /* The rules' own gauge may count losses in another way, and two counts would confuse. A lone
   * command's banner says it all. */
  g_autofree char *strength =
      has_gauge || side->commands->len == 1 ? NULL : describe_group(job, side);
  mj_append_part(summary, "    ", strength);
  g_autofree char *key = mj_boxes_key(job, side);
  mj_blocks_add_paragraphs(blocks, width,
                           (MjFont){8.5 * zoom, .lead = commander ? (guint)strlen(commander) : 0},
                           summary->str);
  mj_blocks_add_paragraphs(blocks, width, (MjFont){7.5 * zoom, .ink = MJ_INK_SOFT}, key);
  MjBlock *markers = mj_group_boxes(job, side, width, 13 * zoom);
  if (markers)
    g_ptr_array_add(blocks, markers);
}

static MjBlock *banner_new(const MjPrintJob *job, const MjPiece *command, const Layout *layout,
                           gboolean is_repeat) {
  double width = mj_flow_width(job->flow);
  double inset = 6 * layout->zoom;
  MjFont bold = {10.5 * layout->zoom, TRUE, .one_line = is_repeat};
  MjFont plain = {8.5 * layout->zoom, .align = PANGO_ALIGN_RIGHT};
  g_autofree char *led = mj_name_with_leader(command);
  g_autoptr(GString) name = g_string_new(led);
  mj_append_part(name, " · ", mj_note_is_long(command) ? NULL : mj_tr(command->note));
  g_autofree char *state = is_repeat ? g_strdup(_("continued")) : describe_group(job, command);
  double right = MIN(mj_text_width(plain, state), width / 2);

  MjBlock *words = mj_block_new(width);
  mj_block_text(words, inset, 0, width - right - 3 * inset, bold, name->str);
  mj_block_text(words, width - inset - right, 1.8 * layout->zoom, right, plain, state);
  MjBlock *banner = mj_block_new(width);
  double padding = 1 + layout->padding / 3;
  mj_block_rect(banner, (MjRect){0, 0, width, words->height + 2 * padding},
                (MjPen){.ink = MJ_INK_TINT});
  mj_block_put(banner, 0, padding, words);
  MjBlock *markers = is_repeat ? NULL : mj_group_boxes(job, command, width, 13 * layout->zoom);
  if (markers)
    mj_block_put(banner, 0, banner->height + markers->space_before, markers);
  banner->height += 1;
  banner->space_before = 3 + layout->padding;
  banner->keep_with_next = TRUE;
  return banner;
}

/* The banner, then the rows. Ids run across, so that they stay in order over a page's end. */
static GPtrArray *command_blocks(const MjPrintJob *job, const MjPiece *command,
                                 const Layout *layout) {
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  double width = mj_flow_width(job->flow);
  double column = (width + GUTTER) / layout->columns - GUTTER;
  g_ptr_array_add(blocks, banner_new(job, command, layout, FALSE));
  for (guint first = 0; first < command->units->len; first += layout->columns) {
    MjBlock *row = mj_block_new(width);
    guint count = MIN(layout->columns, command->units->len - first);
    for (guint i = 0; i < count; i++)
      mj_block_put(row, i * (column + GUTTER), 0,
                   mj_unit_row(job, command->units->pdata[first + i], column, layout->zoom,
                               layout->padding));
    for (guint i = 0; i < count; i++)
      mj_block_line(row, i * (column + GUTTER), row->height, i * (column + GUTTER) + column,
                    row->height, (MjPen){0.4, MJ_INK_RULE});
    g_ptr_array_add(blocks, row);
  }
  return blocks;
}

/* The commands whose units are on a group's sheet. */
static GPtrArray *commands_of(const MjPiece *group) {
  GPtrArray *commands = g_ptr_array_new();
  if (group->kind == MJ_PIECE_COMMAND)
    g_ptr_array_add(commands, (MjPiece *)group);
  else
    MJ_EACH (MjPiece, command, group->commands)
      if (command->units->len)
        g_ptr_array_add(commands, command);
  return commands;
}

static char *title_of(const MjPiece *group) {
  g_autofree char *army = mj_army_title(group->side);
  const char *name = mj_tr(mj_name(group));
  if (g_str_equal(name, mj_tr(mj_name(group->side))))
    return g_steal_pointer(&army);
  return g_strdup_printf(_("%s: %s"), army, name);
}

static void set_layout(Roster *roster, const Layout *layout) {
  g_clear_pointer(&roster->head, g_ptr_array_unref);
  roster->layout = layout;
  roster->head = MJ_LIST_OF(mj_block_unref);
  mj_job_add_tracks(roster->job, roster->board, roster->side, layout->zoom, roster->head);
  add_summary(roster->job, roster->board, roster->side, layout->zoom, roster->head);
}

static GPtrArray *head_blocks(const Roster *roster, const MjPiece *group) {
  const MjPrintJob *job = roster->job;
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  g_autofree char *title = title_of(group);
  g_autofree char *player = g_strconcat(_("Player"), " ______________________", NULL);
  MjBlock *masthead =
      mj_job_masthead(job, mj_flow_width(job->flow), MIN(roster->layout->zoom, 1.25), title, player,
                      job->is_under_way ? roster->board->when : NULL);
  masthead->space_before = 14;
  g_ptr_array_add(blocks, masthead);
  MJ_EACH (MjBlock, block, roster->head)
    g_ptr_array_add(blocks, mj_block_ref(block));
  MJ_EACH (MjBlock, block, blocks)
    block->keep_with_next = TRUE;
  return blocks;
}

static gboolean fits_a_sheet(const Roster *roster, const MjPiece *group) {
  g_autoptr(GPtrArray) blocks = head_blocks(roster, group);
  g_autoptr(GPtrArray) commands = commands_of(group);
  MJ_EACH (const MjPiece, command, commands)
    g_ptr_array_extend_and_steal(blocks, command_blocks(roster->job, command, roster->layout));
  return mj_blocks_height(blocks) - ((const MjBlock *)blocks->pdata[0])->space_before <=
         mj_flow_height(roster->job->flow);
}

/* One layout serves all of a side's groups. */
static void choose_layout(Roster *roster, const GPtrArray *groups) {
  const MjPrintJob *job = roster->job;
  if (job->options->size != MJ_PRINT_NORMAL) {
    set_layout(roster, job->options->size == MJ_PRINT_COMPACT ? &COMPACT : &LARGE);
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(NORMAL); i++) {
    gboolean all_fit = TRUE;
    set_layout(roster, &NORMAL[i]);
    MJ_EACH (const MjPiece, group, groups)
      all_fit = all_fit && group->units->len <= MOST_ON_A_SHEET && fits_a_sheet(roster, group);
    if (all_fit)
      return;
  }
  /* It takes several sheets anyway. Two columns suit it only if its boxes are few. */
  g_autoptr(MjBlock) boxes = mj_unit_boxes(job, roster->side->units->pdata[0], G_MAXINT, 13);
  set_layout(roster, boxes->width < mj_flow_width(job->flow) / 4 ? &NORMAL[2] : &NORMAL[1]);
}

static gboolean has_troops_to_come(const MjPiece *side) {
  MJ_EACH (const MjPiece, unit, side->units)
    if (unit->status == MJ_STATUS_OFF_TABLE)
      return TRUE;
  return FALSE;
}

/* The head has the turn limit, and the track has the arrivals. What the author wrote for both sides
 * may tell of the enemy's, and so is left out until they have all come. */
static void prepare_filling(Roster *roster) {
  const MjPrintJob *job = roster->job;
  double size = 8.5 * roster->layout->zoom;
  const MjPiece *enemy = mj_enemy_side(job->shown, mj_find(job->shown, roster->side->id));
  gboolean is_guarded = !job->scenario->campaign && has_troops_to_come(enemy);
  g_autoptr(GPtrArray) sections = mj_scenario_briefing(job->scenario, roster->side->id);
  roster->briefing = MJ_LIST_OF(mj_block_unref);
  MJ_EACH (const MjSection, section, sections)
    if (section->kind == MJ_SECTION_OBJECTIVES ||
        (section->kind == MJ_SECTION_WRITTEN && (section->side || !is_guarded)))
      mj_job_add_section(job, section, size, roster->briefing);
  roster->procedure = mj_job_procedure(job, size);
}

/* The briefing and how to play, if they fit, then lines for notes. None is worth another sheet. */
static void fill_sheet(const Roster *roster) {
  MjFlow *flow = roster->job->flow;
  MjBlock *procedure = roster->procedure;
  double width = mj_flow_width(flow);
  double zoom = roster->layout->zoom;
  if (mj_blocks_height(roster->briefing) <= mj_flow_room(flow))
    mj_flow_add_all(flow, g_ptr_array_ref(roster->briefing));
  if (procedure && procedure->space_before + procedure->height <= mj_flow_room(flow))
    mj_flow_add(flow, mj_block_ref(procedure));

  double space = 12;
  double room = mj_flow_room(flow) - space;
  if (room < 3 * NOTE_LINE * zoom)
    return;
  MjBlock *notes = mj_block_new_text(width, (MjFont){10.2 * zoom, TRUE}, _("Notes"));
  while (notes->height + NOTE_LINE * zoom <= room)
    mj_block_line(notes, 0, notes->height + NOTE_LINE * zoom, width,
                  notes->height + NOTE_LINE * zoom, (MjPen){0.4, MJ_INK_RULE});
  notes->space_before = space;
  mj_flow_add(flow, notes);
}

static void add_group(const Roster *roster, const MjPiece *group) {
  const MjPrintJob *job = roster->job;
  g_autoptr(GPtrArray) commands = commands_of(group);
  mj_flow_add_all(job->flow, head_blocks(roster, group));
  MJ_EACH (const MjPiece, command, commands) {
    g_autoptr(GPtrArray) blocks = command_blocks(job, command, roster->layout);
    MJ_EACH (MjBlock, block, blocks) {
      mj_flow_add(job->flow, mj_block_ref(block));
      if (block_index == 1) /* the banner and the first row are now on a page */
        mj_flow_set_running_head(job->flow, banner_new(job, command, roster->layout, TRUE));
    }
    mj_flow_set_running_head(job->flow, NULL);
  }
  mj_job_add_long_notes(job, group, roster->layout->zoom);
}

static GPtrArray *groups_of(const MjPrintJob *job, MjPiece *side) {
  if (job->options->per_command)
    return commands_of(side);
  GPtrArray *groups = g_ptr_array_new();
  g_ptr_array_add(groups, side);
  return groups;
}

void mj_print_rosters(const MjPrintJob *job) {
  gboolean runs_on = job->options->size == MJ_PRINT_COMPACT && !job->options->per_command;
  g_autoptr(MjBoard) board = mj_board_new(job->shown);
  if (runs_on)
    mj_flow_begin_part(job->flow, mj_tr(job->scenario->title));
  MJ_EACH (MjPiece, side, job->state->sides) {
    if (!mj_job_prints_side(job, side))
      continue;
    g_auto(Roster) roster = {job, board, side};
    g_autoptr(GPtrArray) groups = groups_of(job, side);
    choose_layout(&roster, groups);
    if (runs_on) {
      add_group(&roster, side);
      continue;
    }
    prepare_filling(&roster);
    MJ_EACH (const MjPiece, group, groups) {
      g_autofree char *title = title_of(group);
      mj_flow_begin_part(job->flow, title);
      add_group(&roster, group);
      fill_sheet(&roster);
    }
  }
}
