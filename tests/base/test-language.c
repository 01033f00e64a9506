#include "base/mj-language.h"
#include "support/helpers.h"

static void test_plural_rules(void) {
  const char *polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n";
  static const gulong FORMS[][2] = {{0, 2}, {1, 0}, {2, 1}, {5, 2}, {12, 2}, {22, 1}, {101, 2}};
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
    g_assert_cmpuint(mj_plural_form(polish, FORMS[i][0]), ==, FORMS[i][1]);
  g_assert_cmpuint(mj_plural_form("n != 1", 0), ==, 1);
  g_assert_cmpuint(mj_plural_form("(n > 1)", 0), ==, 0);
  g_assert_cmpuint(mj_plural_form("0", 7), ==, 0);
}

static void *translate_elsewhere(void *message) {
  return _(message);
}

static void test_one_thread_speaks_french(void) {
  mj_init_translations();
  {
    G_GNUC_UNUSED g_auto(MjLanguageScope) scope = mj_language_enter(mj_language_find("fr"));
    g_assert_cmpstr(_("Cancel"), ==, "Abandonner");
    g_assert_cmpstr(_("No such message"), ==, "No such message");
    g_assert_cmpstr(C_("between the last two of a list", " and "), ==, " et ");
    g_assert_cmpstr(ngettext("%d PIP", "%d PIPs", 0), ==, ngettext("%d PIP", "%d PIPs", 1));
    g_assert_cmpstr(ngettext("%d break-in", "%d break-ins", 1), !=,
                    ngettext("%d break-in", "%d break-ins", 2));
    g_assert_cmpstr(g_thread_join(g_thread_new(NULL, translate_elsewhere, "Cancel")), ==, "Cancel");
  }
  g_assert_cmpstr(_("Cancel"), ==, "Cancel");
}

static void test_only_a_code_names_a_catalogue(void) {
  g_assert_nonnull(mj_language_find("en"));
  g_assert_null(mj_language_find("tlh"));
  g_assert_null(mj_language_find("fr/../fr"));
}

int main(int argc, char **argv) {
  test_init(&argc, &argv);
  g_test_add_func("/language/plural-rules", test_plural_rules);
  g_test_add_func("/language/one-thread-speaks-french", test_one_thread_speaks_french);
  g_test_add_func("/language/only-a-code-names-a-catalogue", test_only_a_code_names_a_catalogue);
  return g_test_run();
}
