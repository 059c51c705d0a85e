//! Opening and saving files, and the clipboard.

use std::rc::Rc;

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FileReader, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};

use super::clock::pause_for;
use super::language;
use super::strings::copied_apart;
use super::styles::PageStyles;
use crate::draw::Picture;
use crate::input::{InputError, check_is_text, check_size};
use crate::state::export::{Format, PictureFile};
use crate::words::message;

/// What Safari lets a canvas be.
const MOST_PIXELS: f64 = 16_000_000.0;
const LONGEST_SIDE: f64 = 16_000.0;
const BYTES_IN_A_PIXEL: usize = 4;
/// A download reads its address some time after the click.
const URL_MILLIS: u32 = 60_000;

pub fn listed(list: &web_sys::FileList) -> Vec<File> {
    (0..list.length()).filter_map(|index| list.get(index)).collect()
}

/// A file past the limit is refused by its size, unread.
pub async fn read_within_limit(file: File) -> Result<String, InputError> {
    check_size(file.size() as usize)?;
    read(file).await
}

pub async fn read_puzzle(file: File) -> Result<Rc<str>, InputError> {
    let text = read_within_limit(file).await?;
    check_is_text(&text)?;
    Ok(text.into())
}

pub async fn read(file: File) -> Result<String, InputError> {
    let text = decoded(&file).await.map_err(|_| InputError::new(message!("The browser could not read this file.")))?;
    Ok(copied_apart(&text).await)
}

/// Unlike `Blob::text`, a reader knows UTF-16 by its byte-order mark.
async fn decoded(file: &File) -> Result<JsString, JsValue> {
    let reader = FileReader::new()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file)?;
    JsFuture::from(ended).await?;
    reader.result()?.dyn_into()
}

pub fn save(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save_blob(name, Blob::new_with_options(text, Some(media_type)))
}

pub async fn save_picture(PictureFile { name, format, title, panels }: PictureFile) -> Result<(), JsValue> {
    let language = &*language::current();
    let styles = PageStyles::new()?;
    let picture = Picture::poster(&title, panels, language, &styles);
    let svg = Blob::new_with_options(&*picture.to_svg(language, &styles), Some("image/svg+xml"));
    save_blob(&name, if format == Format::Png { rasterised(svg, &picture).await? } else { svg })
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
    let bytes = (width * height * scale * scale) as usize * BYTES_IN_A_PIXEL;
    pause_for(bytes).await;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale)?;
    pause_for(bytes).await;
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
