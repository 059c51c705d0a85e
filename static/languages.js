// The languages on offer, and which of them a visit opens in. Each has the sentences that are needed
// when the app is not running. All else is in languages/<tag>.po.

globalThis.pondhopLanguages = (() => {
  const all = [
    {
      tag: "en",
      name: "English",
      loading: "Pondhop is loading…",
      cannotStart:
        "Pondhop could not start. Check the connection and reload. It needs a current browser with WebAssembly; for Safari, 16.4 or later.",
      crashed: "Pondhop has stopped on a fault of its own. Reload the page to go on with the puzzle that was last kept.",
    },
    {
      tag: "zh-Hant",
      name: "繁體中文",
      loading: "Pondhop 載入中…",
      cannotStart: "Pondhop 無法啟動。請檢查網路連線，再重新整理。它需要支援 WebAssembly 的新版瀏覽器；Safari 須為 16.4 以上。",
      crashed: "Pondhop 本身出了錯，已經停止。請重新整理頁面，從最後儲存的謎題繼續。",
    },
    {
      tag: "zh-Hans",
      name: "简体中文",
      loading: "Pondhop 加载中…",
      cannotStart: "Pondhop 无法启动。请检查网络连接，然后刷新。它需要支持 WebAssembly 的新版浏览器；Safari 须为 16.4 或更高版本。",
      crashed: "Pondhop 自身出了错，已经停止。请刷新页面，从最后保存的谜题继续。",
    },
  ];

  /** @param {string} tag */
  function scriptOf(tag) {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      // A link may hold any text.
      return undefined;
    }
  }

  /** The language on offer for a tag such as `zh-TW`, if any. */
  const match = (/** @type {string} */ wanted) => all.find(({ tag }) => scriptOf(tag) === scriptOf(wanted));
  const linked = () => match(location.hash.match(/[?&]lang=([^&]*)/)?.[1] ?? "");

  function kept() {
    try {
      return match(localStorage.getItem("pondhop.language.v1") ?? "");
    } catch {
      // Storage is blocked, so the language follows the browser.
      return undefined;
    }
  }

  const first = linked() ?? kept() ?? navigator.languages.map(match).find(Boolean) ?? all[0];
  document.documentElement.lang = first.tag;
  return {
    tags: () => all.map(({ tag }) => tag),
    nameOf: (/** @type {string} */ tag) => match(tag)?.name ?? tag,
    linked: () => linked()?.tag,
    shown: () => match(document.documentElement.lang) ?? all[0],
  };
})();
