//! Opening and saving files, and the clipboard.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, JsString, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, FileReader, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};

use super::clock::pause_for;
use super::locale;
use super::strings::copied_apart;
use super::styles::PageStyles;
use crate::draw::Picture;
use crate::input::{InputError, check_is_text, check_size};
use crate::state::shared::export::{Format, PictureFile};
use crate::words::{Message, message, verbatim};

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

/// Starts a download. The error is for the person who asked for the file.
pub fn save(name: &str, media_type: &str, text: &str) -> Result<(), Message> {
    let saved = blob_of(text, media_type).and_then(|blob| save_blob(name, blob));
    saved.map_err(|_| not_saved(name))
}

fn not_saved(name: &str) -> Message {
    message!("The browser could not save “{name}”.", name = verbatim(name))
}

pub async fn save_picture(file: PictureFile) -> Result<(), Message> {
    let (name, format) = (file.name.clone(), file.format);
    let saved = picture_blob(file).await.and_then(|blob| save_blob(&name, blob));
    saved.map_err(|_| match format {
        Format::Png => message!("The browser could not make that file. For a large picture, try SVG."),
        _ => not_saved(&name),
    })
}

async fn picture_blob(PictureFile { format, title, panels, .. }: PictureFile) -> Result<Blob, JsValue> {
    let locale = &*locale::current();
    let styles = PageStyles::new()?;
    let picture = Picture::poster(&title, panels, locale, &styles);
    let svg = blob_of(&picture.to_svg(locale, &styles), "image/svg+xml")?;
    if format == Format::Png { rasterised(svg, &picture).await } else { Ok(svg) }
}

/// Whether it was copied. Pages served without HTTPS have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// A PNG at twice the size of the `picture` that `svg` shows, where a canvas allows.
async fn rasterised(svg: Blob, picture: &Picture) -> Result<Blob, JsValue> {
    let url = ObjectUrl::of(&svg)?;
    let image = HtmlImageElement::new()?;
    image.set_src(&url.0);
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
    JsFuture::from(png).await?.dyn_into()
}

fn blob_of(text: &str, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(text.as_bytes())), &options)
}

fn save_blob(name: &str, blob: Blob) -> Result<(), JsValue> {
    let url = ObjectUrl::of(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url.0);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(URL_MILLIS, move || drop(url)).forget();
    Ok(())
}

/// A blob's address, until it is dropped. Gloo has one too, but that throws where the browser refuses.
struct ObjectUrl(String);

impl ObjectUrl {
    fn of(blob: &Blob) -> Result<Self, JsValue> {
        Url::create_object_url_with_blob(blob).map(Self)
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.0).ok();
    }
}
