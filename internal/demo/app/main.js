import { customerPage } from "./pages/customer.js";
import { customersPage } from "./pages/customers.js";
import { dashboardPage } from "./pages/dashboard.js";
import { invoicePage } from "./pages/invoice.js";
import { invoicesPage } from "./pages/invoices.js";
import { newsPage } from "./pages/news.js";
import { productsPage } from "./pages/products.js";
import { settingsPage } from "./pages/settings.js";
import { wizardPage } from "./pages/wizard.js";
import { startRouter } from "./router.js";

startRouter([
  [/^\/$/, dashboardPage],
  [/^\/invoices$/, invoicesPage],
  [/^\/invoices\/new$/, wizardPage],
  [/^\/invoices\/(\d+)$/, invoicePage],
  [/^\/customers$/, customersPage],
  [/^\/customers\/(\d+)$/, customerPage],
  [/^\/products$/, productsPage],
  [/^\/settings$/, settingsPage],
  [/^\/news$/, newsPage],
]);
