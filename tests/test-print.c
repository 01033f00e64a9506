/* Paperwork, read back from its PDF with pdftotext and looked at as pixels. */
#include "helpers.h"
#include "mj-catalogue.h"
#include "mj-document.h"
#include "mj-flow.h"
#include "mj-state.h"

#include <gio/gio.h>
#include <string.h>

#define AWKWARD "Alençon ½″ <b>&amp;</b> %s"

/* A system with every kind of drawn counter. A unit's "size" is its number of boxes. */

static void hit_boxes(const MjState *state G_GNUC_UNUSED, const MjPiece *unit, MjBoxes *boxes) {
  *boxes = (MjBoxes){.count = mj_get(unit, "size"),
                     .last_is_fatal = TRUE,
                     .n_groups = 2,
                     .groups = {{3, "any"}, {4, "2+"}},
                     .legend = "die to act"};
}

static const MjCounterSpec COUNTERS[] = {
    {"hits", "Hits", MJ_PIECE_UNIT, MJ_COUNTER_BOXES, .boxes = hit_boxes},
    {"stands", "Stands", MJ_PIECE_UNIT, MJ_COUNTER_STANDS, .max = 4},
    {"size", "Size", MJ_PIECE_UNIT},
};

static void declare(MjRules *rules) {
  MJ_DECLARE_ALL(counter, rules, COUNTERS);
}

static void judge(MjRun *run G_GNUC_UNUSED) {}

static void factors(const MjState *state G_GNUC_UNUSED, const MjPiece *unit, GString *out) {
  g_string_append_printf(out, "Move 1½″ · end-of-%s.", unit->id);
}

static const MjSystem PAPER_SYSTEM = {"paper", .declare = declare, .judge = judge,
                                      .factors = factors};

typedef struct {
  int units, boxes;
  int name_words, note_words;
  int types;
} Shape;

/* "w1x w2x …", so that every word can be looked for. */
static char *numbered_words(char letter, int count) {
  GString *out = g_string_new(AWKWARD);
  for (int i = 1; i <= count; i++)
    g_string_append_printf(out, " %c%dx", letter, i);
  return g_string_free(out, FALSE);
}

static void set_cell(MjTable *table, const char *sheet_id, const char *row, const char *column,
                     const char *text) {
  const MjSheet *sheet = mj_table_sheet(table, sheet_id);
  g_assert_true(mj_row_set(mj_sheet_row(sheet, row), mj_sheet_column(sheet, column), text, NULL));
}

static MjTable *table_new(Shape shape) {
  MjTable *table = mj_table_new("paper", "paper", "Paper rules");
  MjSheet *types = mj_table_add_sheet(table, MJ_SHEET_TYPES, "Troop types");
  mj_sheet_add_column(types, "melee", "Melee", MJ_COLUMN_NUMBER)->max = 99;
  for (int i = 0; i <= shape.types; i++) {
    g_autofree char *id = g_strdup_printf("t%dx", i);
    mj_sheet_add_row(types, id, id);
    set_cell(table, MJ_SHEET_TYPES, id, "melee", "7");
  }
  mj_row_cell(mj_sheet_row(types, "t0x"), "melee")->unconfirmed = TRUE;

  MjSheet *deck = mj_table_add_sheet(table, "deck", "Chance cards");
  g_autofree char *text = numbered_words('c', shape.name_words * 4);
  mj_sheet_add_column(deck, "count", "Cards", MJ_COLUMN_NUMBER)->max = 99;
  mj_sheet_add_column(deck, "text", "Effect", MJ_COLUMN_TEXT);
  mj_sheet_add_row(deck, "rally", "Rally");
  mj_sheet_add_row(deck, "panic", "Panic");
  mj_sheet_add_row(deck, "spare", "Spare");
  set_cell(table, "deck", "rally", "count", "9");
  set_cell(table, "deck", "panic", "count", "2");
  set_cell(table, "deck", "panic", "text", text);
  set_cell(table, "deck", "spare", "count", "0");
  return table;
}

static MjPiece *add_piece(MjScenario *scenario, MjPieceKind kind, const char *id,
                          const char *parent, const char *name) {
  MjPiece *piece = mj_piece_new(kind, id, parent);
  piece->name = g_strdup(name);
  piece->letter = kind == MJ_PIECE_SIDE ? g_intern_string(name) : NULL;
  g_ptr_array_add(scenario->pieces, piece);
  return piece;
}

/* Only the first side has units, as when an army is printed alone. */
static MjBattle *battle_new(Shape shape) {
  g_autoptr(MjTable) table = table_new(shape);
  g_autoptr(MjScenario) scenario = mj_scenario_new("paper", AWKWARD, table);
  g_autofree char *name = numbered_words('w', shape.name_words);
  g_autofree char *note = numbered_words('n', shape.note_words);
  scenario->turns = 15;
  mj_scenario_add_section(scenario, "Ground", note);
  mj_scenario_add_section(scenario, "Orders", "Hold the ford.")->side = g_intern_string("a");
  mj_scenario_add_section(scenario, "Orders", "Ambush them.")->side = g_intern_string("b");
  add_piece(scenario, MJ_PIECE_SIDE, "a", NULL, "Red");
  add_piece(scenario, MJ_PIECE_COMMAND, "van", "a", name);
  for (int i = 1; i <= shape.units; i++) {
    g_autofree char *id = g_strdup_printf("R%d", i);
    MjPiece *unit = add_piece(scenario, MJ_PIECE_UNIT, id, "van", i == 1 ? name : "Levy");
    unit->type = g_intern_string("t0x");
    unit->note = i == 1 && shape.note_words ? g_strdup(note) : NULL;
    mj_piece_put(unit, "size", (MjValue){shape.boxes});
    mj_piece_put(unit, "stands", (MjValue){4});
  }
  add_piece(scenario, MJ_PIECE_SIDE, "b", NULL, "Blue");
  g_autoptr(GError) error = NULL;
  MjBattle *battle = mj_battle_new(&PAPER_SYSTEM, scenario, 1, NULL, &error);
  g_assert_no_error(error);
  return battle;
}

static MjDocument *document_new(MjBattle *battle, MjPrintOptions options, MjPaper paper) {
  double width = 0;
  double height = 0;
  mj_paper_size(paper, &width, &height);
  return mj_document_new(battle, &options, width, height);
}

/* The pages' text, each ending in a form feed. Set MJ_KEEP_PDFS to a folder to look at them. */
static char *read_back(const MjDocument *document, const char *manner) {
  static int count;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) pdf = mj_document_to_pdf(document);
  g_autofree char *name = g_strdup_printf("%03d.pdf", ++count);
  const char *keep = g_getenv("MJ_KEEP_PDFS");
  g_autofree char *path = keep ? g_build_filename(keep, name, NULL) : test_scratch_path(name);
  g_file_set_contents_full(path, g_bytes_get_data(pdf, NULL), (gssize)g_bytes_get_size(pdf),
                           G_FILE_SET_CONTENTS_NONE, 0600, &error);
  g_assert_no_error(error);
  g_autoptr(GSubprocess) reader = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                                                   "pdftotext", manner, path, "-", NULL);
  g_assert_no_error(error);
  char *text = NULL;
  g_subprocess_communicate_utf8(reader, NULL, NULL, &text, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(g_subprocess_get_successful(reader));
  return text;
}

static char *text_of(const MjDocument *document) {
  return read_back(document, "-layout");
}

static char *print(MjBattle *battle, MjPrintOptions options) {
  g_autoptr(MjDocument) document = document_new(battle, options, MJ_PAPER_A4);
  return text_of(document);
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
    count++;
  return count;
}

static void assert_matches(const char *text, const char *pattern) {
  if (!g_regex_match_simple(pattern, text, 0, 0))
    g_assert_cmpstr(text, ==, pattern);
}

typedef struct {
  int body, margin; /* pixels with ink in them; the footer is in neither */
  int coloured;
  guint64 darkness;
} Ink;

static Ink ink_on(const MjDocument *document, guint page, double width, double height) {
  enum { MARGIN = 32, FOOTER = 46 };
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
  cairo_t *cr = cairo_create(image);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  mj_document_draw_page(document, page, cr);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  Ink ink = {0};
  const guint32 *pixel = (const guint32 *)cairo_image_surface_get_data(image);
  for (int y = 0; y < (int)height; y++)
    for (int x = 0; x < (int)width; x++, pixel++) {
      if ((*pixel & 0xffffff) == MJ_INK_WHITE)
        continue;
      ink.margin += x < MARGIN || x > width - MARGIN || y < MARGIN || y > height - MARGIN;
      ink.body += y < height - FOOTER;
      ink.coloured += (*pixel >> 16 & 255) != (*pixel & 255);
      ink.darkness += (guint64)(255 * (1 - mj_ink_lightness(*pixel & 0xffffff)));
    }
  cairo_surface_destroy(image);
  return ink;
}

static Ink first_page_ink(MjBattle *battle, MjPrintOptions options) {
  g_autoptr(MjDocument) document = mj_document_new(battle, &options, 612, 792);
  return ink_on(document, 0, 612, 792);
}

static void assert_pages_are_sound(const MjDocument *document, MjPaper paper) {
  double width = 0;
  double height = 0;
  mj_paper_size(paper, &width, &height);
  for (guint page = 0; page < mj_document_n_pages(document); page++) {
    Ink ink = ink_on(document, page, width, height);
    g_assert_cmpint(ink.body, >, 0);
    g_assert_cmpint(ink.margin, ==, 0);
  }
}

static void assert_has_words(const char *text, char letter, int count) {
  for (int i = 1; i <= count; i++) {
    g_autofree char *word = g_strdup_printf("%c%dx", letter, i);
    assert_contains(text, word);
  }
}

/* A unit's id begins its row, and its factors end it. */
static void assert_units_are_whole(const char *text, int units) {
  g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
  g_assert_cmpint(count_of(text, "end-of-"), ==, units);
  for (int i = 1; i <= units; i++) {
    g_autofree char *id = g_strdup_printf("(^|\\s)R%d\\s", i);
    g_autofree char *end = g_strdup_printf("R%d.", i);
    guint page = 0;
    while (pages[page] && !strstr(pages[page], end))
      page++;
    g_assert_nonnull(pages[page]);
    assert_matches(pages[page], id);
  }
}

static void check_shape(MjBattle *battle, Shape shape, MjPrintOptions options, MjPaper paper) {
  g_autoptr(MjDocument) document = document_new(battle, options, paper);
  g_autofree char *text = text_of(document);
  assert_pages_are_sound(document, paper);
  g_assert_null(strstr(text, "Blue"));
  g_assert_null(strstr(text, "Ambush"));
  assert_matches(text, "Alençon\\s+½″\\s+<b>&amp;</b>\\s+%s");
  if (options.kind == MJ_PRINT_ROSTERS || options.kind == MJ_PRINT_UNIT_CARDS)
    assert_units_are_whole(text, shape.units);
  if (options.kind == MJ_PRINT_REFERENCE) {
    assert_has_words(text, 't', shape.types);
  } else if (options.kind == MJ_PRINT_DECK) {
    assert_has_words(text, 'c', shape.name_words * 4);
  } else if (options.kind == MJ_PRINT_LABELS) {
    g_assert_cmpint(count_of(text, "t0x"), ==, shape.units);
  } else {
    assert_has_words(text, 'w', shape.name_words);
    assert_has_words(text, 'n', shape.note_words);
  }
}

static void test_extreme(gconstpointer data) {
  const Shape *shape = data;
  g_autoptr(MjBattle) battle = battle_new(*shape);
  for (MjPaper paper = 0; mj_papers[paper].id; paper++) {
    for (MjPrintKind kind = 0; mj_print_kinds[kind].id; kind++)
      if (kind != MJ_PRINT_MAP)
        check_shape(battle, *shape, (MjPrintOptions){kind}, paper);
    check_shape(battle, *shape, (MjPrintOptions){.size = MJ_PRINT_COMPACT}, paper);
    check_shape(battle, *shape, (MjPrintOptions){.size = MJ_PRINT_LARGE}, paper);
  }
}

static void test_a_side_fits_a_sheet(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  for (MjPaper paper = 0; mj_papers[paper].id; paper++) {
    g_autoptr(MjDocument) document = document_new(battle, (MjPrintOptions){0}, paper);
    g_autofree char *text = text_of(document);
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    g_assert_cmpuint(mj_document_n_pages(document), ==, 2);
    assert_contains(pages[0], "English army");
    assert_contains(pages[0], "range 8″");
    assert_matches(pages[1], "Alençon.*8 units, routs at 3 lost");
    MJ_EACH (const MjPiece, unit, mj_battle_state(battle)->units)
      assert_contains(pages[mj_same(unit->side->id, "french")], unit->id);
  }
  g_assert_cmpint(first_page_ink(battle, (MjPrintOptions){0}).coloured, ==, 0);
}

static void test_losses_are_shown_unless_blank(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  g_autofree char *fresh = print(battle, (MjPrintOptions){0});
  test_play(battle, "set F2 status=captured\nset F3 caps=2");
  g_autofree char *played = print(battle, (MjPrintOptions){0});
  g_autofree char *blank = print(battle, (MjPrintOptions){.blank = TRUE});
  assert_contains(played, "captured in turn 1");
  assert_contains(played, "1 lost, routs at 5");
  g_assert_cmpstr(blank, ==, fresh);

  test_play(battle, "add henry Lb name=Latecomers");
  g_autofree char *reinforced = print(battle, (MjPrintOptions){.blank = TRUE});
  assert_contains(reinforced, "Latecomers");
}

static void test_damage_is_drawn(void) {
  g_autoptr(MjBattle) battle = battle_new((Shape){1, 17});
  MjPrintOptions card = {MJ_PRINT_UNIT_CARDS};
  guint64 fresh = first_page_ink(battle, card).darkness;
  test_play(battle, "set R1 hits=3");
  guint64 three = first_page_ink(battle, card).darkness;
  test_play(battle, "set R1 hits=6");
  guint64 six = first_page_ink(battle, card).darkness;
  g_assert_cmpuint(three, >, fresh);
  g_assert_cmpfloat_with_epsilon((double)(six - fresh) / (double)(three - fresh), 2, 0.2);
  test_play(battle, "set R1 stands=2");
  g_assert_cmpuint(first_page_ink(battle, card).darkness, !=, six);
  card.blank = TRUE;
  g_assert_cmpuint(first_page_ink(battle, card).darkness, ==, fresh);

  g_autofree char *text = print(battle, (MjPrintOptions){0});
  assert_matches(text, "any\\s+2\\+");
  assert_contains(text, "die to act");
  assert_matches(text, "Turn\\s+1\\s+2\\s.*\\s14\\s+15\n");
}

static void test_document_outlives_battle(void) {
  MjBattle *battle = test_battle("agincourt", 1);
  g_autoptr(MjDocument) document =
      document_new(battle, (MjPrintOptions){.side = "french"}, MJ_PAPER_A4);
  g_object_unref(battle);
  g_autofree char *text = text_of(document);
  assert_contains(text, "Boucicaut");
  g_assert_null(strstr(text, "Camoys"));
}

static void test_reference_marks_house_rules(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autoptr(MjBattle) published = mj_battle_begin(scenario, 1, NULL);
  g_autofree char *before = print(published, (MjPrintOptions){MJ_PRINT_REFERENCE});
  assert_matches(before, "Each overlap\\s+−1\\s");
  assert_matches(before, "Holding the camp\\s+2†");
  g_assert_null(strstr(before, "*"));
  g_assert_null(strstr(before, "longbowmen"));

  set_cell(scenario->table, MJ_SHEET_FIGURES, "overlap", "value", "-3");
  g_assert_true(mj_scenario_set_option(scenario, "distance", "6", NULL));
  g_autoptr(MjBattle) house = mj_battle_begin(scenario, 1, NULL);
  g_autofree char *after = print(house, (MjPrintOptions){MJ_PRINT_REFERENCE});
  assert_matches(after, "Each overlap\\s+−3\\*");
  assert_matches(after, "Armies start apart\\s+6″");
  assert_contains(after, "* House rule");

  g_autoptr(MjBattle) doubtful = battle_new((Shape){1, 1});
  g_autofree char *text = print(doubtful, (MjPrintOptions){MJ_PRINT_REFERENCE});
  assert_matches(text, "t0x\\s+7\\?");
}

/* The sheet's words in reading order, on one line. */
static char *reference_words(const MjScenario *scenario) {
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autoptr(MjDocument) document =
      document_new(battle, (MjPrintOptions){MJ_PRINT_REFERENCE}, MJ_PAPER_A4);
  g_assert_cmpuint(mj_document_n_pages(document), ==, 1);
  return g_strdelimit(read_back(document, "-raw"), "\n", ' ');
}

static void test_procedure_follows_the_table(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_autofree char *before = reference_words(scenario);
  assert_contains(before, "For 10 of them");
  assert_contains(before, "Any other loser recoils and takes a cap.");
  g_assert_null(strstr(before, "without a cap"));
  g_assert_null(strstr(before, "Saved PIPs for a flank march"));

  set_cell(scenario->table, MJ_SHEET_FIGURES, "march-cost", "value", "7");
  set_cell(scenario->table, "procedure", "turn", "text", "{+general} {distance} {slip} {{cap} {");
  g_assert_true(mj_scenario_set_option(scenario, "melee-caps", "no", NULL));
  g_autofree char *after = reference_words(scenario);
  assert_contains(after, "For 7* of them");
  assert_contains(after, "Any other loser recoils, without a cap.");
  assert_contains(after, "+1 8″ {slip} {−1 {");
  g_assert_null(strstr(after, "Any other loser recoils and"));
}

static void test_older_table_borrows_the_procedure(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("agincourt", NULL);
  g_ptr_array_remove(scenario->table->sheets, mj_table_sheet(scenario->table, "procedure"));
  set_cell(scenario->table, MJ_SHEET_FIGURES, "march-cost", "value", "7");
  g_autofree char *text = reference_words(scenario);
  assert_contains(text, "For 7* of them");
}

/* Every row is printed at once, so that a slip in one that an option hides is found too. */
static void test_procedures_name_only_what_there_is(void) {
  g_auto(GStrv) ids = mj_catalogue_table_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjTable) table = mj_catalogue_table(ids[i], NULL);
    g_autoptr(MjScenario) scenario = mj_scenario_new("all", "All", table);
    const MjSheet *procedure = mj_table_sheet(table, "procedure");
    g_assert_nonnull(procedure);
    MJ_EACH (const MjRow, row, procedure->rows) {
      set_cell(table, "procedure", row->id, "if", "");
      set_cell(table, "procedure", row->id, "unless", "");
    }
    add_piece(scenario, MJ_PIECE_SIDE, "a", NULL, "Red");
    add_piece(scenario, MJ_PIECE_SIDE, "b", NULL, "Blue");
    g_autofree char *text = reference_words(scenario);
    assert_contains(text, "How to play");
    g_assert_null(strpbrk(text, "{}"));
  }
}

static void test_roster_explains_itself(void) {
  g_autoptr(MjBattle) dba = test_battle("dba", 1);
  g_autofree char *doubtful = print(dba, (MjPrintOptions){0});
  assert_contains(doubtful, "? Unconfirmed");
  assert_matches(doubtful, "Guild pikes[^·]*Pk ·");
  g_autoptr(MjBattle) small = test_battle("auberoche", 1);
  g_autofree char *roomy = print(small, (MjPrintOptions){0});
  g_assert_cmpint(count_of(roomy, "a d6 times 4"), ==, 2);
  g_assert_null(strstr(roomy, "Unconfirmed"));
}

static void test_changed_card_says_so(void) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario("five-contingents", NULL);
  set_cell(scenario->table, "deck", "1", "actions", "6");
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 1, NULL);
  g_autofree char *text = print(battle, (MjPrintOptions){MJ_PRINT_DECK});
  assert_contains(text, "Actions: 6*");
  g_assert_cmpint(count_of(text, "House rule"), ==, 1);
}

static void test_deck_has_each_card_as_often_as_its_count(void) {
  g_autoptr(MjBattle) battle = battle_new((Shape){1, 1});
  g_autofree char *text = print(battle, (MjPrintOptions){MJ_PRINT_DECK});
  g_assert_cmpint(count_of(text, "Rally"), ==, 9);
  g_assert_cmpint(count_of(text, "Panic"), ==, 2);
  g_assert_cmpint(count_of(text, "Spare"), ==, 0);

  g_autoptr(MjBattle) no_deck = test_battle("agincourt", 1);
  g_autoptr(MjDocument) none = document_new(no_deck, (MjPrintOptions){MJ_PRINT_DECK}, MJ_PAPER_A4);
  g_assert_cmpuint(mj_document_n_pages(none), ==, 0);
}

static void test_briefing_has_own_orders(void) {
  g_autoptr(MjBattle) battle = battle_new((Shape){3, 1});
  g_autofree char *text = print(battle, (MjPrintOptions){MJ_PRINT_BRIEFING});
  assert_contains(text, "Hold the ford.");
  assert_contains(text, "R2, R3 Levy");
}

/* Label for label, the first side has far more ink. */
static void test_labels_differ_in_grey(void) {
  g_autoptr(MjBattle) battle = test_battle("agincourt", 1);
  Ink english = first_page_ink(battle, (MjPrintOptions){MJ_PRINT_LABELS, .side = "english"});
  Ink french = first_page_ink(battle, (MjPrintOptions){MJ_PRINT_LABELS, .side = "french"});
  g_assert_cmpint(english.coloured, >, 0);
  g_assert_cmpint(french.coloured, >, 0);
  g_assert_cmpfloat((double)english.darkness / 12, >, 1.5 * (double)french.darkness / 40);
}

static void test_every_scenario_prints(void) {
  g_auto(GStrv) ids = mj_catalogue_scenario_ids();
  for (guint i = 0; ids[i]; i++) {
    g_autoptr(MjBattle) battle = test_battle(ids[i], 1);
    for (MjPrintKind kind = 0; mj_print_kinds[kind].id; kind++) {
      g_test_message("%s: %s", ids[i], mj_print_kinds[kind].id);
      g_autoptr(MjDocument) document =
          document_new(battle, (MjPrintOptions){kind}, MJ_PAPER_LETTER);
      assert_pages_are_sound(document, MJ_PAPER_LETTER);
      if (kind == MJ_PRINT_REFERENCE)
        g_assert_cmpuint(mj_document_n_pages(document), ==, 1);
      else if (kind == MJ_PRINT_MAP) /* only a campaign has one */
        g_assert_cmpuint(mj_document_n_pages(document), ==, 0);
      else if (kind == MJ_PRINT_BRIEFING ||
               (kind != MJ_PRINT_DECK && mj_battle_state(battle)->units->len))
        g_assert_cmpuint(mj_document_n_pages(document), >, 0);
    }
  }
}

static void test_small_and_landscape_sheets(void) {
  static const double SHEETS[][2] = {{842, 595}, {298, 420}};
  g_autoptr(MjBattle) battle = battle_new((Shape){12, 17});
  for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++) {
    g_autoptr(MjDocument) document =
        mj_document_new(battle, &(MjPrintOptions){0}, SHEETS[i][0], SHEETS[i][1]);
    g_autofree char *text = text_of(document);
    assert_units_are_whole(text, 12);
  }
}

static MjBlock *tall_block(const char *text, double height, gboolean keep_with_next) {
  MjBlock *block = mj_block_new_text(200, (MjFont){10}, text);
  mj_block_rect(block, (MjRect){0, 0, 200, height}, (MjPen){1});
  block->keep_with_next = keep_with_next;
  return block;
}

static void test_flow_keeps_and_shrinks(void) {
  MjFlow *flow = mj_flow_new(612, 792);
  mj_flow_begin_part(flow, "Empty");
  mj_flow_begin_part(flow, "Part");
  mj_flow_add(flow, tall_block("first", mj_flow_height(flow) - 30, FALSE));
  mj_flow_add(flow, tall_block("heading", 20, TRUE));
  mj_flow_add(flow, tall_block("body", 20, FALSE));
  mj_flow_add(flow, tall_block("giant", 1000, FALSE));
  g_autoptr(MjDocument) document = mj_document_new_from_pages("Flow", mj_flow_finish(flow));
  g_autofree char *text = text_of(document);
  assert_matches(text, "(?s)^first[^\f]*1 of 3\n\fheading\\s+body[^\f]*\fgiant[^\f]*\f$");
  assert_pages_are_sound(document, MJ_PAPER_LETTER);
}

int main(int argc, char **argv) {
  static const struct {
    const char *path;
    Shape shape;
  } EXTREMES[] = {
      {"/print/extreme/one-unit-one-box", {1, 1}},
      {"/print/extreme/two-hundred-units", {200, 17, .types = 200}},
      {"/print/extreme/two-hundred-boxes", {7, 200}},
      {"/print/extreme/long-names-and-notes", {5, 17, .name_words = 80, .note_words = 3000}},
  };
  test_init(&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS(EXTREMES); i++)
    g_test_add_data_func(EXTREMES[i].path, &EXTREMES[i].shape, test_extreme);
  g_test_add_func("/print/roster/a-side-fits-a-sheet", test_a_side_fits_a_sheet);
  g_test_add_func("/print/roster/losses-are-shown-unless-blank",
                  test_losses_are_shown_unless_blank);
  g_test_add_func("/print/roster/damage-is-drawn", test_damage_is_drawn);
  g_test_add_func("/print/roster/other-sheets", test_small_and_landscape_sheets);
  g_test_add_func("/print/roster/outlives-battle", test_document_outlives_battle);
  g_test_add_func("/print/reference/marks-house-rules", test_reference_marks_house_rules);
  g_test_add_func("/print/reference/procedure-follows-table", test_procedure_follows_the_table);
  g_test_add_func("/print/reference/older-table", test_older_table_borrows_the_procedure);
  g_test_add_func("/print/reference/no-slips", test_procedures_name_only_what_there_is);
  g_test_add_func("/print/roster/explains-itself", test_roster_explains_itself);
  g_test_add_func("/print/deck/house-rules", test_changed_card_says_so);
  g_test_add_func("/print/deck/counts", test_deck_has_each_card_as_often_as_its_count);
  g_test_add_func("/print/briefing/own-orders", test_briefing_has_own_orders);
  g_test_add_func("/print/labels/differ-in-grey", test_labels_differ_in_grey);
  g_test_add_func("/print/every-scenario", test_every_scenario_prints);
  g_test_add_func("/print/flow/keeps-and-shrinks", test_flow_keeps_and_shrinks);
  return g_test_run();
}
