package editor

import (
	"errors"

	"arcade/engine/internal/store/workshop"
)

// save writes the document, asking whatever that takes, and then goes on.
func (d *drawing) save(then func()) {
	if d.doc.NeverSaved() && !d.credited {
		d.askForCredits(func() { d.save(then) })
		return
	}
	if d.doc.Path == "" {
		d.saveAs(then)
		return
	}
	if err := d.doc.Save(); !errors.Is(err, workshop.ErrChanged) {
		d.afterSaving(err, then)
		return
	}
	d.editor.ask("THE FILE HAS CHANGED", d.doc.Path+" may hold another program's work, which saving would lose.",
		choice{"Save under another name", func() { d.saveAs(then) }},
		choice{"Write over it", func() { d.afterSaving(d.doc.Overwrite(), then) }})
}

func (d *drawing) afterSaving(err error, then func()) {
	if err != nil {
		d.editor.ask("NOT SAVED", err.Error(), choice{"Save under another name", func() { d.saveAs(then) }}, choice{"Go on editing", func() {}})
		return
	}
	d.news = "Saved " + d.doc.Path
	then()
}

func (d *drawing) saveAs(then func()) {
	d.editor.askForName(d.doc, func() { d.afterSaving(nil, then) })
}

// askForName saves a document as a new file.
func (e *Editor) askForName(doc *workshop.Document, then func()) {
	e.prompt("SAVE AS", "A name for the new file in "+doc.Folder(), doc.FreeName(), doc.SaveAs, then)
}

func (d *drawing) leave() {
	e := d.editor
	goForGood := func() {
		e.discarded = true
		d.doc.DropDraft()
		e.Leave()
	}
	if !d.doc.Changed() {
		goForGood()
		return
	}
	e.ask("UNSAVED CHANGES", "The map has changed since it was last saved.",
		choice{"Save and leave", func() { d.save(e.Leave) }},
		choice{"Leave without saving", goForGood},
		choice{"Go on editing", func() {}})
}
