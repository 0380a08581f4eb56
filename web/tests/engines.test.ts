// The heart of the page in Safari's engine and in Firefox, each through its WebDriver.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";

import { audit, SCREENS } from "./audit";
import { hintedWin, scratch, serve, squeeze } from "./support";

/** Whatever Firefox asks of any host but this one goes to a proxy that is not there. */
const CLOSED_OFF = {
  "network.proxy.type": 1,
  "network.proxy.socks": "localhost",
  "network.proxy.socks_port": 1,
  "network.proxy.socks5_remote_dns": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,",
};

const ENGINES = {
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
  Firefox: {
    command: ["geckodriver"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { args: ["-headless"], prefs: CLOSED_OFF },
    },
  },
};

async function freePort(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

const { address, stop } = await serve();
after(stop);

for (const [name, { command, capabilities }] of Object.entries(ENGINES)) {
  void describe(`in ${name}`, () => {
    let [server, driver] = [] as unknown as [ChildProcess, WebDriver];

    before(async () => {
      const [port, [program = "", ...flags]] = [await freePort(), command];
      const env = { ...process.env, HOME: scratch() };
      server = spawn(program, [...flags, `--port=${port}`], { env, stdio: "ignore", detached: true });
      const isUp = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
      for (let tries = 0; tries < 300 && !(await isUp()); tries++) await sleep(100);
      driver = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities(capabilities)
        .build();
    });

    after(async () => {
      await driver.quit().finally(() => server.pid && process.kill(-server.pid));
    });

    const find = (selector: string) => driver.findElement(By.css(selector));
    const last = async () =>
      squeeze(await driver.executeScript("return document.querySelector('.turn:last-child').textContent"));

    async function go(query: string, isAfresh = true): Promise<void> {
      if (isAfresh) {
        await driver.get(`${address}icon.png`);
        await driver.executeScript("localStorage.clear(); sessionStorage.clear()");
      }
      await driver.get(address + query);
      await driver.wait(until.elementLocated(By.css("body:not([data-stage=loading])")), 30_000);
    }

    async function say(line: string): Promise<string> {
      await find("#command").sendKeys(line, Key.ENTER);
      return last();
    }

    test("a newcomer chooses who talks and then a game, and gets the round back after a reload", async () => {
      await go("?lang=en");
      await find("#reader-talks").click();
      await find(".card:has([href='#emblem-escape'])").click();
      assert.match(await say("take the charger"), /^Charger/);
      await go("?lang=en", false);
      assert.match(await last(), /Sarah's Escape/);
      assert.match(await say("continue, inventory"), /charger/);
    });

    for (const [game, mode] of [
      ["shoe", "ask"],
      ["escape", "dark"],
      ["cheese", "district"],
    ] as const) {
      test(`${game} in ${mode} is won, with the replies of the terminal game`, async () => {
        const { lines, texts } = hintedWin([game, `--mode=${mode}`, "--seed=3"]);
        await go(`?game=${game}&mode=${mode}&seed=3&speech=off&lang=en`);
        const heard = [await last()];
        for (const line of lines) heard.push(await say(line));
        assert.deepEqual(heard.slice(0, -1), texts.slice(0, -1));
        assert.equal(await find("header").getAttribute("data-outcome"), "won");
      });

      test(`${game} in ${mode} fits every small screen, in German`, async () => {
        await go(`?game=${game}&mode=${mode}&seed=4&speech=off&lang=de`);
        for (const line of ["Tipp", "Tipp", "Tipp", "ja"]) await say(line);
        assert.deepEqual(await driver.executeScript(audit, SCREENS), []);
        await driver.executeScript("document.querySelector('#show-picture').click()");
        assert.deepEqual(await driver.executeScript(audit, SCREENS), []);
      });
    }

    test("a room in the picture leads there, and the arrow keys step through the choices", async () => {
      await go("?game=escape&speech=off&lang=en");
      if (await find("#show-picture").isDisplayed()) await find("#show-picture").click();
      await find(".room.glimpsed").click();
      await find("#asked button").click();
      assert.match(await last(), /^Master bedroom/);
      if (await find("#show-picture").isDisplayed()) await find("#show-picture").click();
      await find("#command").sendKeys(Key.ARROW_DOWN, Key.ENTER);
      assert.match(await last(), /^Phone/);
    });
  });
}
