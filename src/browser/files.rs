//! Opening and saving files, and the clipboard.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url,
};

use crate::input::{InputError, check_size, decode};

/// What Safari lets a canvas be.
const MOST_PIXELS: f64 = 16_000_000.0;
const LONGEST_SIDE: f64 = 16_000.0;

/// A puzzle's text. A file past the limit is refused by its size, unread.
pub async fn read_puzzle(file: &File) -> Result<String, InputError> {
    check_size(file.size() as usize)?;
    read(file).await
}

pub async fn read(file: &File) -> Result<String, InputError> {
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| InputError::new("The browser could not read this file."))?;
    decode(Uint8Array::new(&buffer).to_vec())
}

pub fn save(name: &str, media_type: &str, content: &str) -> Result<(), JsValue> {
    save_blob(name, &blob(media_type, content)?)
}

/// Saves an SVG image of the given size as a PNG, at twice that size where a canvas allows.
pub async fn save_png(name: &str, svg: &str, size: [i32; 2]) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&temporary_url(&blob("image/svg+xml", svg)?)?);
    JsFuture::from(image.decode()).await?;
    let [width, height] = size.map(f64::from);
    let scale = (MOST_PIXELS / width / height).sqrt().min(LONGEST_SIDE / width.max(height)).min(2.0);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale)?;
    let png = Promise::new(&mut |resolve, reject| {
        canvas.to_blob(&resolve).or_else(|_| reject.call0(&JsValue::NULL).map(drop)).ok();
    });
    save_blob(name, &JsFuture::from(png).await?.dyn_into()?)
}

/// Whether it was copied. Pages served without HTTPS have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

fn blob(media_type: &str, content: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&content.into()), &options)
}

fn temporary_url(blob: &Blob) -> Result<String, JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let expiring = url.clone();
    Timeout::new(60_000, move || Url::revoke_object_url(&expiring).unwrap_or_default()).forget();
    Ok(url)
}

fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&temporary_url(blob)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
