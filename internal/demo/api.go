package demo

import (
	"encoding/json"
	"net/http"
	"time"
)

const maxRequestBytes = 1 << 20

// api is the app's server side. Go cannot be mended as it is served, so its two faults ask fixed.
type api struct{ fixed bool }

// endpoint speaks JSON. A nil answer is 204, and an error or panic is 500.
func endpoint[Request any](handle func(Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if recover() != nil {
				w.WriteHeader(http.StatusInternalServerError)
			}
		}()
		var request Request
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes)).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		switch answer, err := handle(request); {
		case err != nil:
			http.Error(w, err.Error(), http.StatusInternalServerError)
		case answer == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(answer) // only a client that has left fails it
		}
	}
}

type exportRow struct {
	Due   string
	Total int64
}

// export totals the invoices by the month in which they fall due.
func (a api) export(rows []exportRow) (any, error) {
	months := map[string]int64{}
	for _, row := range rows {
		if a.fixed && row.Due == "" {
			continue // a draft
		}
		due, err := time.Parse(time.DateOnly, row.Due)
		if err != nil {
			return nil, err
		}
		months[due.Format("2006-01")] += row.Total
	}
	return months, nil
}

type amounts struct{ Net, Tax int64 }

// issue books an invoice under its rate of tax.
func (a api) issue(invoice amounts) (any, error) {
	if a.fixed && invoice.Net == 0 {
		return nil, nil
	}
	return map[string]int64{"taxPercent": 100 * invoice.Tax / invoice.Net}, nil
}

// statement adds up what a customer owes on each invoice.
func (api) statement(owed []int64) (any, error) {
	if len(owed) == 0 {
		return nil, nil
	}
	var balance int64
	for _, amount := range owed {
		balance += amount
	}
	return map[string]int64{"balance": balance}, nil
}
