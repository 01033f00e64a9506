<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/montjoy/Montjoy">
    <file>style.css</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file alias="icons/scalable/apps/app.montjoy.Montjoy.svg">../data/icons/hicolor/scalable/apps/app.montjoy.Montjoy.svg</file>
  </gresource>
  <gresource prefix="/app/montjoy/Montjoy/ui">
    <file preprocess="xml-stripblanks">armies-tab.ui</file>
    <file preprocess="xml-stripblanks">army-editor.ui</file>
    <file preprocess="xml-stripblanks">army-row.ui</file>
    <file preprocess="xml-stripblanks">import-page.ui</file>
    <file preprocess="xml-stripblanks">import-preview.ui</file>
    <file preprocess="xml-stripblanks">muster.ui</file>
    <file preprocess="xml-stripblanks">options-view.ui</file>
    <file preprocess="xml-stripblanks">piece-form.ui</file>
    <file preprocess="xml-stripblanks">battle-page.ui</file>
    <file preprocess="xml-stripblanks">briefing-card.ui</file>
    <file preprocess="xml-stripblanks">calculator.ui</file>
    <file preprocess="xml-stripblanks">campaign-editor.ui</file>
    <file preprocess="xml-stripblanks">campaign-page.ui</file>
    <file preprocess="xml-stripblanks">campaigns-tab.ui</file>
    <file preprocess="xml-stripblanks">departures-view.ui</file>
    <file preprocess="xml-stripblanks">editor-page.ui</file>
    <file preprocess="xml-stripblanks">home-page.ui</file>
    <file preprocess="xml-stripblanks">log-row.ui</file>
    <file preprocess="xml-stripblanks">log-view.ui</file>
    <file preprocess="xml-stripblanks">photo-dialog.ui</file>
    <file preprocess="xml-stripblanks">players-screen.ui</file>
    <file preprocess="xml-stripblanks">print-page.ui</file>
    <file preprocess="xml-stripblanks">quick-entry.ui</file>
    <file preprocess="xml-stripblanks">scenario-editor.ui</file>
    <file preprocess="xml-stripblanks">scenarios-tab.ui</file>
    <file preprocess="xml-stripblanks">rules-editor.ui</file>
    <file preprocess="xml-stripblanks">rules-tab.ui</file>
    <file preprocess="xml-stripblanks">sheet-form.ui</file>
    <file preprocess="xml-stripblanks">sheet-view.ui</file>
    <file preprocess="xml-stripblanks">shelf-tab.ui</file>
    <file preprocess="xml-stripblanks">replay-page.ui</file>
    <file preprocess="xml-stripblanks">report-page.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">start-page.ui</file>
    <file preprocess="xml-stripblanks">status-strip.ui</file>
    <file preprocess="xml-stripblanks">store-notice.ui</file>
    <file preprocess="xml-stripblanks">unit-card.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
