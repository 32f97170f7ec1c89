// Opens the start page and touches nothing: the coverage that every tool gets for free.
import { chromium } from "playwright";

const browser = await chromium.launch({ executablePath: process.env.CHROME });
const page = await browser.newPage();
await page.goto(process.argv[2]);
await page.waitForTimeout(4000);
await browser.close();
