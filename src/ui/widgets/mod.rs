//! Small parts that know nothing of puzzles. Most are plain functions: a component costs a few
//! kilobytes of wasm, and is only worth it for something with state.

mod fields;
mod icons;
mod overlays;
mod sheet;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

pub use self::fields::{number_field, select, slider, stepper, switch, text_field};
pub use self::icons::Icon;
pub use self::overlays::{dialog, menu};
pub use self::sheet::sheet;
use super::hooks::JobHandle;
use crate::browser::job::Status;
use crate::picture::{Node, Picture, frog};

/// With no callback, the button is disabled.
pub fn button(label: &str, class: &'static str, on_press: Option<Callback<()>>) -> Html {
    pressable(label.into(), class, None, on_press)
}

pub fn icon_button(icon: Icon, label: &str, on_press: Option<Callback<()>>) -> Html {
    pressable(icon.html(), "icon", Some(label.to_owned()), on_press)
}

fn pressable(content: Html, class: &'static str, label: Option<String>, on_press: Option<Callback<()>>) -> Html {
    html! {
        <button
            type="button"
            class={classes!("button", class)}
            aria-label={label.clone()}
            title={label}
            disabled={on_press.is_none()}
            onclick={on_press.map(|press| press.reform(|_| ()))}
        >
            { content }
        </button>
    }
}

pub fn file_button(label: &'static str, on_file: Callback<File>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.emit(file);
        }
        // Or choosing the same file again would not be a change.
        input.set_value("");
    });
    html! { <label class="button file">{ label }<input type="file" {onchange} /></label> }
}

pub fn row(items: Vec<Html>) -> Html {
    html! { <div class="row">{ items }</div> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

/// A sentence that a screen reader reads out when it changes.
pub fn live(text: &str) -> Html {
    html! { <p class="remark" aria-live="polite">{ text }</p> }
}

/// A titled part of a tab.
pub fn part(title: &str, content: Vec<Html>) -> Html {
    html! { <section class="part"><h2>{ title }</h2>{ content }</section> }
}

pub fn stack(parts: Vec<Html>) -> Html {
    html! { <div class="part">{ parts }</div> }
}

pub fn columns(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div class={classes!("columns", class)}>{ parts }</div> }
}

/// Several things one after another, with no element around them.
pub fn all(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}

pub fn alert(message: &str, offer: Html, on_dismiss: Option<Callback<()>>) -> Html {
    html! {
        <div class="alert">
            <p role="alert">{ message }</p>
            { offer }
            if on_dismiss.is_some() { { icon_button(Icon::Close, "Dismiss", on_dismiss) } }
        </div>
    }
}

/// Progress and a way out for a long job, and any trouble with it. The style sheet holds the
/// progress back for a second, so that short jobs show nothing.
pub fn job_status(handle: &JobHandle) -> Html {
    let (cancelled, retried) = (handle.job.clone(), handle.job.clone());
    let retry = button("Try again", "", Some(Callback::from(move |()| retried.retry())));
    match (handle.report.status, handle.report.trouble) {
        (Status::Running(hundredths), _) => html! {
            <div class="row working">
                <progress aria-label="Progress" max="100" value={hundredths.to_string()} />
                { button("Cancel", "", Some(Callback::from(move |()| cancelled.cancel()))) }
            </div>
        },
        (Status::Cancelled, _) => row(vec![live("Cancelled."), retry]),
        (status, Some(trouble)) => alert(trouble, if status == Status::Failed { retry } else { Html::default() }, None),
        _ => Html::default(),
    }
}

/// Code with its running `line` lit.
pub fn code(code: &'static str, line: usize) -> Html {
    let item = |(index, text): (usize, &'static str)| {
        html! {
            <li aria-current={(index == line).then_some("step")}><code>{ text }</code></li>
        }
    };
    html! {
        <ol class="code scrolls" tabindex="0" aria-label="Code">
            { code.lines().enumerate().map(item).collect::<Html>() }
        </ol>
    }
}

/// Names with their values.
pub fn facts(pairs: &[(&str, String)]) -> Html {
    let fact = |(name, value): &(&str, String)| html! { <div><dt>{ *name }</dt><dd>{ value }</dd></div> };
    html! { <dl class="facts">{ pairs.iter().map(fact).collect::<Html>() }</dl> }
}

/// A picture. With no `label` it is decoration, or is described by what lies over it. The class
/// `fill` stretches it to its box, and `cover` crops it.
pub fn figure(picture: &Picture, class: &'static str, label: Option<&str>) -> Html {
    let fit = match class {
        "fill" => Some("none"),
        "cover" => Some("xMinYMid slice"),
        _ => None,
    };
    html! {
        <svg
            class={classes!("picture", class)}
            width={picture.width.to_string()}
            height={picture.height.to_string()}
            viewBox={format!("0 0 {} {}", picture.width, picture.height)}
            preserveAspectRatio={fit}
            role={label.map(|_| "img")}
            aria-label={label.map(str::to_owned)}
            aria-hidden={label.is_none().then_some("true")}
        >
            { element(&picture.root) }
        </svg>
    }
}

fn element(node: &Node) -> Html {
    let mut tag = VTag::new(node.tag);
    for (name, value) in &node.attributes {
        tag.add_attribute(name, value.clone());
    }
    tag.add_children(
        node.children.iter().map(element).chain((!node.text.is_empty()).then(|| node.text.as_str().into())),
    );
    tag.into()
}

pub fn logo() -> Html {
    figure(&Picture { width: 52, height: 46, root: frog().at(24, 43) }, "logo", None)
}
