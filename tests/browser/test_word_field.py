"""The form's word-list field, in the browser."""

from playwright.sync_api import expect

TOPICS = "Birds,Fish,Trees\nowl,cod,oak\nwren,eel,elm\nheron,pike,ash\nrobin,trout,birch"


def test_a_doubt_is_settled_and_a_failed_upload_loses_nothing(lab):
    board = lab.open("import crosswidgets as cw\ncw.CrossTalk()").board()
    preview, upload = board.locator(".cw-preview"), board.root.get_by_label("Upload a list").first
    upload.set_input_files({"name": "topics.csv", "mimeType": "text/csv", "buffer": TOPICS.encode()})
    expect(preview).to_contain_text("Others could be words too")
    expect(preview.get_by_text("Column “Trees” was not used")).to_be_hidden()
    board.screenshot("word-field-doubt")

    upload.set_input_files({"name": "week.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    expect(board.root).to_contain_text("week.pdf was not read")
    preview.get_by_role("combobox", name="Meanings").select_option(label="None")
    expect(preview.locator("table")).not_to_contain_text("cod")
    preview.get_by_role("combobox", name="Layout").select_option("words")
    expect(preview).to_contain_text("12 words read")
    preview.get_by_label("The first row holds headings").click()
    expect(preview).to_contain_text("15 words read")
    with board.narrow():
        assert board.faults() == []
        board.screenshot("word-field-narrow")
