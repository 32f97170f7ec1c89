package demo

import "strings"

// A mend repairs one fault, by replacing a piece of a file as it is served.
type mend struct{ file, faulty, sound string }

// mends is keyed by the name of the script in testdata that shows the fault.
func mends() map[string]mend {
	return map[string]mend{
		"moved-page": {"pages/dashboard.js", `"/whats-new"`, `"/news"`},
		"average-of-nothing": {
			"pages/dashboard.js", "invoiced / invoices.length", "invoiced / Math.max(1, invoices.length)",
		},
		"sort-without-city": {
			"pages/customers.js", "a.city.localeCompare(b.city)", `(a.city ?? "").localeCompare(b.city ?? "")`,
		},
		"missing-phone":   {"pages/customer.js", `phone === ""`, "!phone"},
		"duplicate-twice": {"pages/products.js", "`${product.code}B`", "freeCode()"},
		"renamed-notice":  {"pages/settings.js", `weekly: "on Mondays"`, `digest: "on Mondays"`},
		"reminder-recipient": {
			"pages/invoice.js", "${customerOf(invoice)}", "${customerOf(invoice).email}",
		},
		"webhook-stack": {
			"pages/settings.js", `(cause).stack ?? ""`, `"Enter a whole address, starting with https://."`,
		},
		"weekend-due-date": {"calendar.js", "weekday === 0 || weekday === 6", "day.getUTCDay() % 6 === 0"},
		"back-to-deleted": {
			"router.js", `page ? shell(page) : ""`, `shell(page ?? { title: "Deleted", summary: "This is no longer in the books.", content: [] })`,
		},
		"empty-statement": {
			"pages/customer.js", "await response.json()", "response.status === 204 ? { balance: 0 } : await response.json()",
		},
		"review-without-lines": {"pages/wizard.js", "draft.furthest < 2 && ", ""},
	}
}

func mended(file, text string) string {
	for _, m := range mends() {
		if m.file == file {
			text = strings.Replace(text, m.faulty, m.sound, 1)
		}
	}
	return text
}
