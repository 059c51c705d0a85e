//! Opening and saving files, and the clipboard.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};

use super::language;
use super::styles::PageStyles;
use crate::draw::Picture;
use crate::input::{InputError, check_is_text, check_size};
use crate::state::export::{Content, ExportFile, Format};
use crate::words::message;

/// What Safari lets a canvas be.
const MOST_PIXELS: f64 = 16_000_000.0;
const LONGEST_SIDE: f64 = 16_000.0;
/// A download reads its address some time after the click.
const URL_MILLIS: u32 = 60_000;

/// A puzzle's text. A file past the limit is refused by its size, unread.
pub async fn read_puzzle(file: File) -> Result<String, InputError> {
    check_size(file.size() as usize)?;
    let text = read(file).await?;
    check_is_text(&text)?;
    Ok(text)
}

pub async fn read(file: File) -> Result<String, InputError> {
    read_as_text(&Blob::from(file))
        .await
        .map_err(|_| InputError::new(message!("The browser could not read this file.")))
}

pub fn save(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save_blob(name, Blob::new_with_options(text, Some(media_type)))
}

pub async fn save_export(ExportFile { name, format, title, content }: ExportFile) -> Result<(), JsValue> {
    let language = &*language::current();
    match (content, format) {
        (Content::Transcript(transcript), Format::Csv) => save(&name, "text/csv", &transcript.to_csv(&title, language)),
        (Content::Transcript(transcript), _) => save(&name, "text/plain", &transcript.to_text(&title, language)),
        (Content::Pictures(panels), _) => {
            let styles = PageStyles::new()?;
            let picture = Picture::poster(&title, panels, language, &styles);
            let svg = Blob::new_with_options(&*picture.to_svg(language, &styles), Some("image/svg+xml"));
            save_blob(&name, if format == Format::Png { rasterised(svg, &picture).await? } else { svg })
        }
    }
}

/// Whether it was copied. Pages served without HTTPS have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// A PNG at twice the size of the `picture` that `svg` shows, where a canvas allows.
async fn rasterised(svg: Blob, picture: &Picture) -> Result<Blob, JsValue> {
    let url = ObjectUrl::from(svg);
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;
    let [width, height] = [picture.width, picture.height].map(f64::from);
    let scale = (MOST_PIXELS / width / height).sqrt().min(LONGEST_SIDE / width.max(height)).min(2.0);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale)?;
    let png = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            reject.call0(&JsValue::NULL).ok();
        }
    });
    Ok(JsFuture::from(png).await?.dyn_into::<web_sys::Blob>()?.into())
}

fn save_blob(name: &str, blob: Blob) -> Result<(), JsValue> {
    let url = ObjectUrl::from(blob);
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(URL_MILLIS, move || drop(url)).forget();
    Ok(())
}
