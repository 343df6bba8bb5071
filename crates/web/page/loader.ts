// Unpacks the page's script, and runs it.

import { element } from "./elements";
import { messageOf, warn } from "./notice";
import { gunzip } from "./packed-text";

gunzip(element("script", HTMLScriptElement).text).then(
  (source) => {
    const script = Object.assign(document.createElement("script"), { type: "module" });
    script.text = new TextDecoder().decode(source);
    document.body.append(script);
  },
  (error: unknown) => { warn(`msx1 cannot start: the browser is too old, or the page is damaged (${messageOf(error)})`); },
);
