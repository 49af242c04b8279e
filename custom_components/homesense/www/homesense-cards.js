var cr=Object.defineProperty;var pr=Object.getOwnPropertyDescriptor;var p=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(n){throw e=[n],n}};var g=(s,t,e,n)=>{for(var r=n>1?void 0:n?pr(t,e):t,o=s.length-1,i;o>=0;o--)(i=s[o])&&(r=(n?i(t,e,r):i(r))||r);return n&&r&&cr(t,e,r),r};var dt,ht,Nt,ms,Fe,us,_,gs,Lt,jt=p(()=>{dt=globalThis,ht=dt.ShadowRoot&&(dt.ShadyCSS===void 0||dt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Nt=Symbol(),ms=new WeakMap,Fe=class{constructor(t,e,n){if(this._$cssResult$=!0,n!==Nt)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(ht&&t===void 0){let n=e!==void 0&&e.length===1;n&&(t=ms.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),n&&ms.set(e,t))}return t}toString(){return this.cssText}},us=s=>new Fe(typeof s=="string"?s:s+"",void 0,Nt),_=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((n,r,o)=>n+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+s[o+1],s[0]);return new Fe(e,s,Nt)},gs=(s,t)=>{if(ht)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let n=document.createElement("style"),r=dt.litNonce;r!==void 0&&n.setAttribute("nonce",r),n.textContent=e.cssText,s.appendChild(n)}},Lt=ht?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let n of t.cssRules)e+=n.cssText;return us(e)})(s):s});var mr,ur,gr,fr,wr,yr,pe,fs,vr,$r,Be,Ve,ct,ws,se,Ke=p(()=>{jt();jt();({is:mr,defineProperty:ur,getOwnPropertyDescriptor:gr,getOwnPropertyNames:fr,getOwnPropertySymbols:wr,getPrototypeOf:yr}=Object),pe=globalThis,fs=pe.trustedTypes,vr=fs?fs.emptyScript:"",$r=pe.reactiveElementPolyfillSupport,Be=(s,t)=>s,Ve={toAttribute(s,t){switch(t){case Boolean:s=s?vr:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},ct=(s,t)=>!mr(s,t),ws={attribute:!0,type:String,converter:Ve,reflect:!1,useDefault:!1,hasChanged:ct};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),pe.litPropertyMetadata??(pe.litPropertyMetadata=new WeakMap);se=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??(this.l=[])).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=ws){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let n=Symbol(),r=this.getPropertyDescriptor(t,n,e);r!==void 0&&ur(this.prototype,t,r)}}static getPropertyDescriptor(t,e,n){let{get:r,set:o}=gr(this.prototype,t)??{get(){return this[e]},set(i){this[e]=i}};return{get:r,set(i){let a=r?.call(this);o?.call(this,i),this.requestUpdate(t,a,n)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??ws}static _$Ei(){if(this.hasOwnProperty(Be("elementProperties")))return;let t=yr(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Be("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Be("properties"))){let e=this.properties,n=[...fr(e),...wr(e)];for(let r of n)this.createProperty(r,e[r])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[n,r]of e)this.elementProperties.set(n,r)}this._$Eh=new Map;for(let[e,n]of this.elementProperties){let r=this._$Eu(e,n);r!==void 0&&this._$Eh.set(r,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let n=new Set(t.flat(1/0).reverse());for(let r of n)e.unshift(Lt(r))}else t!==void 0&&e.push(Lt(t));return e}static _$Eu(t,e){let n=e.attribute;return n===!1?void 0:typeof n=="string"?n:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??(this._$EO=new Set)).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let n of e.keys())this.hasOwnProperty(n)&&(t.set(n,this[n]),delete this[n]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return gs(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,n){this._$AK(t,n)}_$ET(t,e){let n=this.constructor.elementProperties.get(t),r=this.constructor._$Eu(t,n);if(r!==void 0&&n.reflect===!0){let o=(n.converter?.toAttribute!==void 0?n.converter:Ve).toAttribute(e,n.type);this._$Em=t,o==null?this.removeAttribute(r):this.setAttribute(r,o),this._$Em=null}}_$AK(t,e){let n=this.constructor,r=n._$Eh.get(t);if(r!==void 0&&this._$Em!==r){let o=n.getPropertyOptions(r),i=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:Ve;this._$Em=r;let a=i.fromAttribute(e,o.type);this[r]=a??this._$Ej?.get(r)??a,this._$Em=null}}requestUpdate(t,e,n,r=!1,o){if(t!==void 0){let i=this.constructor;if(r===!1&&(o=this[t]),n??(n=i.getPropertyOptions(t)),!((n.hasChanged??ct)(o,e)||n.useDefault&&n.reflect&&o===this._$Ej?.get(t)&&!this.hasAttribute(i._$Eu(t,n))))return;this.C(t,e,n)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:n,reflect:r,wrapped:o},i){n&&!(this._$Ej??(this._$Ej=new Map)).has(t)&&(this._$Ej.set(t,i??e??this[t]),o!==!0||i!==void 0)||(this._$AL.has(t)||(this.hasUpdated||n||(e=void 0),this._$AL.set(t,e)),r===!0&&this._$Em!==t&&(this._$Eq??(this._$Eq=new Set)).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[r,o]of this._$Ep)this[r]=o;this._$Ep=void 0}let n=this.constructor.elementProperties;if(n.size>0)for(let[r,o]of n){let{wrapped:i}=o,a=this[r];i!==!0||this._$AL.has(r)||a===void 0||this.C(r,void 0,o,a)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(n=>n.hostUpdate?.()),this.update(e)):this._$EM()}catch(n){throw t=!1,this._$EM(),n}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(t){}firstUpdated(t){}};se.elementStyles=[],se.shadowRootOptions={mode:"open"},se[Be("elementProperties")]=new Map,se[Be("finalized")]=new Map,$r?.({ReactiveElement:se}),(pe.reactiveElementVersions??(pe.reactiveElementVersions=[])).push("2.1.2")});function Ts(s,t){if(!zt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return vs!==void 0?vs.createHTML(t):t}function $e(s,t,e=s,n){if(t===L)return t;let r=n!==void 0?e._$Co?.[n]:e._$Cl,o=Je(t)?void 0:t._$litDirective$;return r?.constructor!==o&&(r?._$AO?.(!1),o===void 0?r=void 0:(r=new o(s),r._$AT(s,e,n)),n!==void 0?(e._$Co??(e._$Co=[]))[n]=r:e._$Cl=r),r!==void 0&&(t=$e(s,r._$AS(s,t.values),r,n)),t}var Ge,ys,pt,vs,It,ne,Wt,br,ve,Qe,Je,zt,Ss,Ut,Ye,$s,bs,we,xs,ks,As,qt,d,O,Es,L,c,_s,ye,Ms,Ze,mt,Ce,be,ut,gt,ft,wt,Hs,xr,Os,re=p(()=>{Ge=globalThis,ys=s=>s,pt=Ge.trustedTypes,vs=pt?pt.createPolicy("lit-html",{createHTML:s=>s}):void 0,It="$lit$",ne=`lit$${Math.random().toFixed(9).slice(2)}$`,Wt="?"+ne,br=`<${Wt}>`,ve=document,Qe=()=>ve.createComment(""),Je=s=>s===null||typeof s!="object"&&typeof s!="function",zt=Array.isArray,Ss=s=>zt(s)||typeof s?.[Symbol.iterator]=="function",Ut=`[ 	
\f\r]`,Ye=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,$s=/-->/g,bs=/>/g,we=RegExp(`>|${Ut}(?:([^\\s"'>=/]+)(${Ut}*=${Ut}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),xs=/'/g,ks=/"/g,As=/^(?:script|style|textarea|title)$/i,qt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),d=qt(1),O=qt(2),Es=qt(3),L=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),_s=new WeakMap,ye=ve.createTreeWalker(ve,129);Ms=(s,t)=>{let e=s.length-1,n=[],r,o=t===2?"<svg>":t===3?"<math>":"",i=Ye;for(let a=0;a<e;a++){let l=s[a],h,m,u=-1,f=0;for(;f<l.length&&(i.lastIndex=f,m=i.exec(l),m!==null);)f=i.lastIndex,i===Ye?m[1]==="!--"?i=$s:m[1]!==void 0?i=bs:m[2]!==void 0?(As.test(m[2])&&(r=RegExp("</"+m[2],"g")),i=we):m[3]!==void 0&&(i=we):i===we?m[0]===">"?(i=r??Ye,u=-1):m[1]===void 0?u=-2:(u=i.lastIndex-m[2].length,h=m[1],i=m[3]===void 0?we:m[3]==='"'?ks:xs):i===ks||i===xs?i=we:i===$s||i===bs?i=Ye:(i=we,r=void 0);let A=i===we&&s[a+1].startsWith("/>")?" ":"";o+=i===Ye?l+br:u>=0?(n.push(h),l.slice(0,u)+It+l.slice(u)+ne+A):l+ne+(u===-2?a:A)}return[Ts(s,o+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},Ze=class s{constructor({strings:t,_$litType$:e},n){let r;this.parts=[];let o=0,i=0,a=t.length-1,l=this.parts,[h,m]=Ms(t,e);if(this.el=s.createElement(h,n),ye.currentNode=this.el.content,e===2||e===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(r=ye.nextNode())!==null&&l.length<a;){if(r.nodeType===1){if(r.hasAttributes())for(let u of r.getAttributeNames())if(u.endsWith(It)){let f=m[i++],A=r.getAttribute(u).split(ne),E=/([.?@])?(.*)/.exec(f);l.push({type:1,index:o,name:E[2],strings:A,ctor:E[1]==="."?ut:E[1]==="?"?gt:E[1]==="@"?ft:be}),r.removeAttribute(u)}else u.startsWith(ne)&&(l.push({type:6,index:o}),r.removeAttribute(u));if(As.test(r.tagName)){let u=r.textContent.split(ne),f=u.length-1;if(f>0){r.textContent=pt?pt.emptyScript:"";for(let A=0;A<f;A++)r.append(u[A],Qe()),ye.nextNode(),l.push({type:2,index:++o});r.append(u[f],Qe())}}}else if(r.nodeType===8)if(r.data===Wt)l.push({type:2,index:o});else{let u=-1;for(;(u=r.data.indexOf(ne,u+1))!==-1;)l.push({type:7,index:o}),u+=ne.length-1}o++}}static createElement(t,e){let n=ve.createElement("template");return n.innerHTML=t,n}};mt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:n}=this._$AD,r=(t?.creationScope??ve).importNode(e,!0);ye.currentNode=r;let o=ye.nextNode(),i=0,a=0,l=n[0];for(;l!==void 0;){if(i===l.index){let h;l.type===2?h=new Ce(o,o.nextSibling,this,t):l.type===1?h=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(h=new wt(o,this,t)),this._$AV.push(h),l=n[++a]}i!==l?.index&&(o=ye.nextNode(),i++)}return ye.currentNode=ve,r}p(t){let e=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,e),e+=n.strings.length-2):n._$AI(t[e])),e++}},Ce=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,n,r){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=n,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=$e(this,t,e),Je(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==L&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ss(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&Je(this._$AH)?this._$AA.nextSibling.data=t:this.T(ve.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:n}=t,r=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=Ze.createElement(Ts(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===r)this._$AH.p(e);else{let o=new mt(r,this),i=o.u(this.options);o.p(e),this.T(i),this._$AH=o}}_$AC(t){let e=_s.get(t.strings);return e===void 0&&_s.set(t.strings,e=new Ze(t)),e}k(t){zt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,n,r=0;for(let o of t)r===e.length?e.push(n=new s(this.O(Qe()),this.O(Qe()),this,this.options)):n=e[r],n._$AI(o),r++;r<e.length&&(this._$AR(n&&n._$AB.nextSibling,r),e.length=r)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let n=ys(t).nextSibling;ys(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},be=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,n,r,o){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=e,this._$AM=r,this.options=o,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,e=this,n,r){let o=this.strings,i=!1;if(o===void 0)t=$e(this,t,e,0),i=!Je(t)||t!==this._$AH&&t!==L,i&&(this._$AH=t);else{let a=t,l,h;for(t=o[0],l=0;l<o.length-1;l++)h=$e(this,a[n+l],e,l),h===L&&(h=this._$AH[l]),i||(i=!Je(h)||h!==this._$AH[l]),h===c?t=c:t!==c&&(t+=(h??"")+o[l+1]),this._$AH[l]=h}i&&!r&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ut=class extends be{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},gt=class extends be{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},ft=class extends be{constructor(t,e,n,r,o){super(t,e,n,r,o),this.type=5}_$AI(t,e=this){if((t=$e(this,t,e,0)??c)===L)return;let n=this._$AH,r=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,o=t!==c&&(n===c||r);r&&this.element.removeEventListener(this.name,this,n),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},wt=class{constructor(t,e,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){$e(this,t)}},Hs={M:It,P:ne,A:Wt,C:1,L:Ms,R:mt,D:Ss,V:$e,I:Ce,H:be,N:gt,U:ft,B:ut,F:wt},xr=Ge.litHtmlPolyfillSupport;xr?.(Ze,Ce),(Ge.litHtmlVersions??(Ge.litHtmlVersions=[])).push("3.3.3");Os=(s,t,e)=>{let n=e?.renderBefore??t,r=n._$litPart$;if(r===void 0){let o=e?.renderBefore??null;n._$litPart$=r=new Ce(t.insertBefore(Qe(),o),o,void 0,e??{})}return r._$AI(s),r}});var Xe,Q,kr,Cs=p(()=>{Ke();Ke();re();re();Xe=globalThis,Q=class extends se{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let t=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=t.firstChild),t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Os(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return L}};Q._$litElement$=!0,Q.finalized=!0,Xe.litElementHydrateSupport?.({LitElement:Q});kr=Xe.litElementPolyfillSupport;kr?.({LitElement:Q});(Xe.litElementVersions??(Xe.litElementVersions=[])).push("4.2.2")});var Rs=p(()=>{});var b=p(()=>{Ke();re();Cs();Rs()});var Ds=p(()=>{});function q(s){return(t,e)=>typeof e=="object"?Sr(s,t,e):((n,r,o)=>{let i=r.hasOwnProperty(o);return r.constructor.createProperty(o,n),i?Object.getOwnPropertyDescriptor(r,o):void 0})(s,t,e)}var _r,Sr,Ft=p(()=>{Ke();_r={attribute:!0,type:String,converter:Ve,reflect:!1,hasChanged:ct},Sr=(s=_r,t,e)=>{let{kind:n,metadata:r}=e,o=globalThis.litPropertyMetadata.get(r);if(o===void 0&&globalThis.litPropertyMetadata.set(r,o=new Map),n==="setter"&&((s=Object.create(s)).wrapped=!0),o.set(e.name,s),n==="accessor"){let{name:i}=e;return{set(a){let l=t.get.call(this);t.set.call(this,a),this.requestUpdate(i,l,s,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,s,a),a}}}if(n==="setter"){let{name:i}=e;return function(a){let l=this[i];t.call(this,a),this.requestUpdate(i,l,s,!0,a)}}throw Error("Unsupported decorator location: "+n)}});function v(s){return q({...s,state:!0,attribute:!1})}var Ps=p(()=>{Ft();});var Ns=p(()=>{});var Re=p(()=>{});var Ls=p(()=>{Re();});var js=p(()=>{Re();});var Us=p(()=>{Re();});var Is=p(()=>{Re();});var Ws=p(()=>{Re();});var C=p(()=>{Ds();Ft();Ps();Ns();Ls();js();Us();Is();Ws()});var oe,De,me,vt=p(()=>{oe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},De=s=>(...t)=>({_$litDirective$:s,values:t}),me=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,n){this._$Ct=t,this._$AM=e,this._$Ci=n}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var zs,Ar,P,qs=p(()=>{re();vt();zs="important",Ar=" !"+zs,P=De(class extends me{constructor(s){if(super(s),s.type!==oe.ATTRIBUTE||s.name!=="style"||s.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(s){return Object.keys(s).reduce((t,e)=>{let n=s[e];return n==null?t:t+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${n};`},"")}update(s,[t]){let{style:e}=s.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let n of this.ft)t[n]==null&&(this.ft.delete(n),n.includes("-")?e.removeProperty(n):e[n]=null);for(let n in t){let r=t[n];if(r!=null){this.ft.add(n);let o=typeof r=="string"&&r.endsWith(Ar);n.includes("-")||o?e.setProperty(n,o?r.slice(0,-11):r,o?zs:""):e[n]=r}}return L}})});var xe=p(()=>{qs()});function Fs(){return document.querySelector("home-assistant")?.hass}var Bs=p(()=>{"use strict"});function M(s,t){let e=t;return(n=Fs())=>e[n?.locale.language.split("-")[0]??"en"]??s}var J=p(()=>{"use strict";Bs()});var y,R=p(()=>{"use strict";J();y=M({titleField:"Title",loading:"Loading\u2026",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},connection:"Connection",outOfTen:s=>`${s} out of 10`,tooLittle:"Too little heard",unheard:"Not listened to",listened:s=>`Listened to for about ${s} of the week`,alwaysListened:"Listened to for nearly all of the week",hardlyListened:"Little or none of the week was listened to",mode:{full:"Full",safety_only:"Safety only",off:"Off"},earlierWeek:"Earlier week",laterWeek:"Later week",noSentinel:"There is no sentinel yet.",addSentinel:"Add a sentinel",status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:s=>`Listening is paused until ${s}`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"},failure:{invalid:"That was not accepted.",not_allowed:"That is not yours to see or do.",not_found:"That could not be found.",conflict:"That cannot be done just now.",person_not_free:"That person has a login of their own.",other:"That did not work. Please try again."}},{el:{titleField:"\u03A4\u03AF\u03C4\u03BB\u03BF\u03C2",loading:"\u03A6\u03CC\u03C1\u03C4\u03C9\u03C3\u03B7\u2026",badTitle:"\u039F \u03C4\u03AF\u03C4\u03BB\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF.",dimension:{warmth:"\u0396\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC",joy:"\u03A7\u03B1\u03C1\u03AC",withdrawal:"\u0391\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7",tension:"\u0388\u03BD\u03C4\u03B1\u03C3\u03B7"},colour:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03B7 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",amber:"\u03A0\u03BF\u03C1\u03C4\u03BF\u03BA\u03B1\u03BB\u03AF \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",grey:"\u0393\u03BA\u03C1\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1"},connection:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03BC\u03B1\u03C2",outOfTen:s=>`${s} \u03C3\u03C4\u03B1 10`,tooLittle:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1",unheard:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listened:s=>`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C3\u03C4\u03BF ${s} \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2`,alwaysListened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",hardlyListened:"\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B7 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",mode:{full:"\u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE"},earlierWeek:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",laterWeek:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",noSentinel:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC\u03C2.",addSentinel:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03CD",status:{connecting:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u2026",unreachable:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AC. \u038A\u03C3\u03C9\u03C2 \u03B5\u03BE\u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",pausedUntil:s=>`\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03AD\u03C9\u03C2 ${s}`,starting:"\u03A4\u03BF HomeSense \u03BE\u03B5\u03BA\u03B9\u03BD\u03AC",noBroker:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1"},failure:{invalid:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03CC.",not_allowed:"\u0394\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03B4\u03B5\u03AF\u03C4\u03B5 \u03AE \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2.",not_found:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5.",conflict:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1.",person_not_free:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03BA\u03CC \u03C4\u03BF\u03C5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC.",other:"\u039A\u03AC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03C0\u03AE\u03B3\u03B5 \u03BA\u03B1\u03BB\u03AC. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."}}})});var $t,ke,Bt=p(()=>{"use strict";b();C();R();$t="homesense-card-editor",ke=class extends Q{constructor(){super(...arguments);this.changed=e=>{let n={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:n,bubbles:!0,composed:!0}))}}setConfig(e){this.config=e}render(){if(!this.hass)return c;let e={name:"title",label:y(this.hass).titleField,selector:{text:{}}};return d`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[e,...this.kind?.fields?.(this.hass)??[]]}
      .computeLabel=${n=>n.label}
      @value-changed=${this.changed}
    ></ha-form>`}};g([q({attribute:!1})],ke.prototype,"hass",2),g([q({attribute:!1})],ke.prototype,"kind",2),g([v()],ke.prototype,"config",2)});var bt,Vs=p(()=>{"use strict";bt=class{constructor(t){this.host=t;this.attempt=0;this.subscribe=()=>{this.giveUp();let t=this.attempt,e=n=>{t===this.attempt&&this.show(n.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(n=>{t===this.attempt?this.unsubscribe=n:n().catch(()=>{})},()=>{t===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};t.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let t=this.host.hass?.connection;!t||t===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=t,t.addEventListener("ready",this.subscribe),t.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(t){this.host.household=t}}});var Er,w,N=p(()=>{"use strict";b();Er={back:"m14.5 6-6 6 6 6",forward:"m9.5 6 6 6-6 6",tick:"m5 12.5 4.5 4.5L19 7.5",microphone:"M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",muted:"M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",shield:"M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",warning:"M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",pause:"M9 6v12m6-12v12",play:"M8.5 6v12l10-6z",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",save:"M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",lock:"M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3"},w=s=>d`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Er[s]} /></svg>`});function Tr(s,t){return["connection","config","entities","locale","themes"].some(e=>s?.[e]!==t?.[e])}function I(s,t){return customElements.get(s)?!1:(customElements.define(s,t),!0)}var ie,et=p(()=>{"use strict";b();C();N();R();ie=class extends Q{shouldUpdate(){return!!this.hass}willUpdate(t){t.has("hass")&&this.toggleAttribute("dark",this.hass.themes.darkMode)}act(t,e){this.failure=void 0,this.hass.connection.sendMessagePromise(t).then(n=>{e?.(n),this.requestUpdate()},n=>{this.failure=n})}pending(t){return t?this.trouble(t):d`<small>${y(this.hass).loading}</small>`}trouble(t=this.failure){if(!t)return c;let e=y(this.hass).failure,n=e[t.code??""]??e.other;return d`<p class="notice warn" role="alert">
      ${w("warning")}<span>${n} <span lang="en">${t.translation_placeholders?.detail}</span></span>
    </p>`}};g([q({attribute:!1,hasChanged:Tr})],ie.prototype,"hass",2),g([q({attribute:!1})],ie.prototype,"household",2),g([v()],ie.prototype,"failure",2)});function K(s,t,e){return new Date(s).toLocaleDateString(t.locale.language,{...e,timeZone:"UTC"})}function ae(s,t){return new Date(Date.parse(s)+t*864e5).toISOString().slice(0,10)}function Pe(s,t,e){let n={day:"numeric",month:"short",year:e,timeZone:"UTC"};return new Intl.DateTimeFormat(t.locale.language,n).formatRange(new Date(s.first_day),new Date(s.last_day))}function Ks(s,t,e){let{language:n,time_format:r}=t.locale,o=r==="24"?"h23":r==="12"?"h12":void 0;return s.toLocaleString(r==="system"?void 0:n,{hour:"numeric",hourCycle:o,...e})}function Z(s,t){let e=t.locale.time_zone==="server"?t.config.time_zone:void 0,n=o=>o.toLocaleDateString("en",{timeZone:e}),r=new Date(s);return Ks(r,t,{...n(r)===n(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},minute:"2-digit",timeZone:e})}function tt(s,t){let e=Ks(new Date(Date.UTC(2001,0,1,s)),t,{timeZone:"UTC"});return/^\d+$/.test(e)?`${e.padStart(2,"0")}:00`:e}function _e(s,t,e){return s.toLocaleString(e.locale.language,{style:"unit",unit:t,unitDisplay:"long"})}function xt(s,t){return s%60?_e(s,"minute",t):_e(s/60,"hour",t)}var j=p(()=>{"use strict"});function Ne(s,t){let e=y(t).status;if(s===void 0)return{kind:"connecting",icon:"clock",text:e.connecting};if(s===null)return{kind:"unreachable",icon:"warning",text:e.unreachable};let{paused:n,until:r}=s.pause;return n?{kind:"paused",icon:"muted",text:r?e.pausedUntil(Z(r,t)):e.paused}:s.ready?s.broker?void 0:{kind:"no-broker",icon:"warning",text:e.noBroker}:{kind:"starting",icon:"clock",text:e.starting}}var kt=p(()=>{"use strict";j();R()});var H,ue=p(()=>{"use strict";b();C();Bt();Vs();N();et();kt();R();H=class extends ie{constructor(){super(),new bt(this)}static getConfigElement(){return Object.assign(document.createElement($t),{kind:this.kind})}static getStubConfig(){return{}}get kind(){return this.constructor.kind}setConfig(t){if(!["undefined","string"].includes(typeof t.title))throw new Error(y(this.hass).badTitle);this.config=t}getCardSize(){return this.kind.size}getGridOptions(){return{columns:12,min_columns:this.kind.minColumns,rows:"auto"}}absent(){let t=Ne(this.household,this.hass);return t&&d`<p class="notice" role="status">${w(t.icon)}${t.text}</p>`}render(){let{household:t}=this,e=this.config?.title??this.kind.words(this.hass).title;return d`<ha-card>
      <div class="header">
        ${e?d`<h2>${e}</h2>`:c} ${t?this.corner?.(t):c}
      </div>
      ${t?this.body(t):this.absent()}
    </ha-card>`}};g([v()],H.prototype,"config",2)});var Bi,Ys,Mr,_t,Vt=p(()=>{re();({I:Bi}=Hs),Ys=s=>s.strings===void 0,Mr={},_t=(s,t=Mr)=>s._$AH=t});var St,Gs=p(()=>{re();vt();Vt();St=De(class extends me{constructor(s){if(super(s),s.type!==oe.PROPERTY&&s.type!==oe.ATTRIBUTE&&s.type!==oe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ys(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===L||t===c)return t;let e=s.element,n=s.name;if(s.type===oe.PROPERTY){if(t===e[n])return L}else if(s.type===oe.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(n))return L}else if(s.type===oe.ATTRIBUTE&&e.getAttribute(n)===t+"")return L;return _t(s),t}})});var Kt=p(()=>{Gs()});var Qs,Le,D,At,st,Se,Ae,je,W=p(()=>{"use strict";b();Kt();N();R();Qs=({label:s,go:t},e)=>d`<button class="round" aria-label=${s} aria-disabled=${!t} @click=${t}>${w(e)}</button>`,Le=(s,t,e)=>d`<div class="pager">
    ${Qs(t,"back")}<span class="span" aria-live="polite">${s}</span>${Qs(e,"forward")}
  </div>`,D=(s,t,e)=>d`<button class="chip" aria-pressed=${t} @click=${e}>${s}</button>`,At=(s,t,e,n)=>d`<div class="segments" role="group" aria-label=${s}>
    ${t.map(([r,o])=>D(o,r===e,()=>{n(r)}))}
  </div>`,st=(s,t,e,n)=>d`<label class="row">
    <span class="grow"><b>${s}</b>${t?d`<small>${t}</small>`:c}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${s}
      aria-description=${t||c}
      .checked=${St(e)}
      @change=${r=>{r.target.checked=e,n(!e)}}
    />
  </label>`,Se=s=>t=>{t.preventDefault();let e=t.target;s(n=>e.elements.namedItem(n)?.value.trim()??"",e)},Ae=(s,t="")=>d`<label class="field"
    >${s}<input name="name" required maxlength="60" autocomplete="off" value=${t}
  /></label>`,je=s=>s.user?.is_admin?d`<a href="/config/integrations/integration/homesense">${y(s).addSentinel}</a>`:c});function F(s,t,e=0){return s.toLocaleString(t.locale.language,{minimumFractionDigits:e})}function Yt(s,t){return s.toLocaleString(t.locale.language,{style:"percent"})}function Et(s,t){let e=y(t);return s===0?e.hardlyListened:s===1?e.alwaysListened:e.listened(Yt(s,t))}var Ue=p(()=>{"use strict";R()});var Hr,$,z=p(()=>{"use strict";Hr=["invalid","not_allowed","not_found"],$=class{constructor(t,e,n={}){this.host=t;this.question=e;this.options=n;this.attempt=0;this.refresh=()=>{window.clearTimeout(this.timer);let t=this.attempt+=1,e=this.asked?this.question():void 0;e&&this.host.hass?.connection.sendMessagePromise(e).then(n=>{t===this.attempt&&this.take(n)},n=>{t===this.attempt&&this.take(void 0,n)})};t.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let t=this.host.household&&this.host.isConnected?this.question():void 0,e=t&&JSON.stringify([t,this.options.after?.()]);e!==this.asked&&(this.asked=e,this.refresh())}hostDisconnected(){this.asked=void 0,this.refresh()}take(t,e){window.clearTimeout(this.timer),this.attempt+=1,[this.answer,this.failure]=[t,e];let n=e&&!Hr.includes(e.code??"")?1e4:1e3*(this.options.fresh?.(t)??0);n&&(this.timer=window.setTimeout(this.refresh,n)),this.host.requestUpdate()}}});var Js,Zs=p(()=>{"use strict";b();Js=_`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var U,Or,S,B=p(()=>{"use strict";b();Zs();U=_`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`,Or=_`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`,S=[Or,Js]});var Tt,Xs=p(()=>{"use strict";J();Tt=M({picker:{name:"HomeSense first week",description:"What has been heard so far, and when the lamps can light. It hides itself once they have."},title:"Your first week",earliest:s=>`The lamps can light on ${s} at the earliest.`,notYet:"A few steps, and about three days of ordinary talk, light the lamps.",lit:"The lamps have lit, so this card shows only while you edit the dashboard.",steps:"Getting started",done:"Done",toDo:"To do",sentinel:{name:"Place a sentinel",help:"It is a room microphone. Put it where you talk most."},join:{name:"Join, and let your talk count if you wish",help:"Do this in the Me card, on your own login."},enrol:{name:"Teach it your voice",help:"Read eight lines aloud from the Me card."},others:{name:"Invite the others",help:"Only talk between two or more people who have agreed counts."},heard:"Heard so far",conversations:(s,t)=>`${s} of ${t} conversations`,days:(s,t)=>`Talk on ${s} of ${t} days`,counted:"Each day is counted after midnight.",listened:"Time listened to"},{el:{picker:{name:"\u03A0\u03C1\u03CE\u03C4\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C4\u03B5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03BF\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2. \u039A\u03C1\u03CD\u03B2\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BB\u03B9\u03C2 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD."},title:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03C3\u03B1\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",earliest:s=>`\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03C4\u03BF \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03BF: ${s}.`,notYet:"\u039B\u03AF\u03B3\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1\u03C2 \u03B1\u03BD\u03AC\u03B2\u03BF\u03C5\u03BD \u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2.",lit:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03AC\u03BD\u03B1\u03C8\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B7 \u03BA\u03AC\u03C1\u03C4\u03B1 \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03B5\u03C0\u03B5\u03BE\u03B5\u03C1\u03B3\u03AC\u03B6\u03B5\u03C3\u03C4\u03B5 \u03C4\u03BF\u03BD \u03C0\u03AF\u03BD\u03B1\u03BA\u03B1.",steps:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",toDo:"\u0395\u03BA\u03BA\u03C1\u03B5\u03BC\u03B5\u03AF",sentinel:{name:"\u03A4\u03BF\u03C0\u03BF\u03B8\u03B5\u03C4\u03AE\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC",help:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5. \u0392\u03AC\u03BB\u03C4\u03B5 \u03C4\u03BF\u03BD \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03BC\u03B9\u03BB\u03AC\u03C4\u03B5 \u03C0\u03B9\u03BF \u03C0\u03BF\u03BB\u03CD."},join:{name:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03B9, \u03B1\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5, \u03B1\u03C6\u03AE\u03C3\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03C3\u03B1\u03C2 \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD",help:"\u03A3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB, \u03B1\u03C0\u03CC \u03C4\u03BF\u03BD \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC."},enrol:{name:"\u039C\u03AC\u03B8\u03B5\u03C4\u03AD \u03C4\u03BF\u03C5 \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2",help:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03BF\u03BA\u03C4\u03CE \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB."},others:{name:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2",help:"\u039C\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B4\u03CD\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03C3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD."},heard:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",conversations:(s,t)=>`${s} \u03B1\u03C0\u03CC ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2`,days:(s,t)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${s} \u03B1\u03C0\u03CC ${t} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2`,counted:"\u039A\u03AC\u03B8\u03B5 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BC\u03B5\u03C4\u03C1\u03B9\u03AD\u03C4\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B1 \u03BC\u03B5\u03C3\u03AC\u03BD\u03C5\u03C7\u03C4\u03B1.",listened:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2"}})});var en,Cr,le,Gt=p(()=>{"use strict";b();C();xe();ue();W();j();N();Ue();z();B();Xs();en=30,Cr=_`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`,le=class extends H{constructor(){super(...arguments);this.preview=!1;this.connectedWhileHidden=!0;this.progress=new $(this,()=>({type:"homesense/progress"}),{after:()=>[this.household?.week,this.household?.rooms],fresh:e=>e?.lit?void 0:en});this.me=new $(this,()=>({type:"homesense/residents/get"}),{after:()=>this.progress.answer,fresh:()=>this.hidden?void 0:en})}updated(){let n=this.parentElement?.localName==="hui-card"&&!this.preview&&(!this.household||(this.progress.answer?.lit??!0));if(n===this.hidden)return;this.hidden=n;let r={value:!n};this.dispatchEvent(new CustomEvent("card-visibility-changed",{detail:r,bubbles:!0,composed:!0}))}body({week:e}){let[n,r,o]=[this.progress.answer,this.me.answer,Tt(this.hass)];if(!n)return this.pending(this.progress.failure);let i=[{...o.sentinel,done:n.sentinels>0,link:je(this.hass)},{...o.join,done:!!r?.consents.reflection},{...o.enrol,done:!!r?.enrolled},{...o.others,done:n.residents>1}],a=n.sentinels&&n.residents>1?n.earliest:null,l=a&&K(a,this.hass,{weekday:"long",day:"numeric",month:"long"}),h=u=>Math.max(...Object.values(e.lamps).map(f=>f[u])),m=(u,f)=>d`<label
        >${f(h(u),e.needs[u])}<progress max=${e.needs[u]} value=${h(u)}></progress
      ></label>`;return d`<p class="lead">${n.lit?o.lit:l?o.earliest(l):o.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${o.steps}>
          ${i.map((u,f)=>d`<li class="row ${u.done?"done":""}">
                <span class="number" role="img" aria-label=${u.done?o.done:o.toDo}>
                  ${u.done?w("tick"):f+1}
                </span>
                <p><b>${u.name}</b><small>${u.help} ${u.done?c:u.link}</small></p>
              </li>`)}
        </ol>
        <section class="stack">
          <p><b>${o.heard}</b><small>${o.counted}</small></p>
          ${m("exchanges",o.conversations)} ${m("days",o.days)} ${this.days(n)}
        </section>
      </div>`}days({days:e}){let n=({day:r,coverage:o})=>d`<li>
        <i class=${o===null?"ahead":""} style=${P({"--heard":`${100*(o??0)}%`})}></i>
        <small>${K(r,this.hass,{weekday:"short"})}</small>
        ${o===null?c:d`<span class="unseen">${Yt(o,this.hass)}</span>`}
      </li>`;return d`<div>
      <p id="listened">${Tt(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${e.map(n)}
      </ul>
    </div>`}};le.kind={tag:"homesense-first-week-card",words:Tt,size:7,minColumns:9},le.styles=[S,U,Cr],g([q({type:Boolean})],le.prototype,"preview",2)});var tn,sn=p(()=>{"use strict";b();tn=_`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 6px;
    --sound: rgba(127, 127, 127, 0.6);
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`});function Ee(s,t){let e=[];return s.forEach((n,r)=>{if(!t(n))return;let o=e[e.length-1];o?.[1]===r-1?o[1]=r:e.push([r,r])}),e}var Qt=p(()=>{"use strict"});var Te,Jt=p(()=>{"use strict";J();Te=M({picker:{name:"HomeSense house",description:"The sentinels' health, and each room's sounds over the day."},title:"House",sentinels:"Sentinels",health:{listening:"Listening",safety_only:"Safety only",off:"Off",paused:"Paused",starting:"Waiting for HomeSense to start",offline:"Offline: check its power and Wi-Fi",deaf:"Online, but hears nothing",clash:"Two sentinels share its key"},behind:"HomeSense is falling behind, so some sound may go unheard.",day:"Sounds of the day",earlier:"Earlier day",later:"Later day",today:"Today",rooms:"Rooms",kinds:"Sounds",all:"All rooms",sound:{cooking:"Cooking",water_use:"Water",media:"TV or music",laughter:"Laughter",dog:"Dog",alarm:"Alarm"},listened:"Listened",none:"none",hidden:s=>`Private, so not shown: ${s}.`,soundsOff:"Recognising sounds is off, as there is no sound model. Speech is not affected.",never:"Talk, doors and private rooms are never shown here, and an hour appears only once it is over."},{el:{picker:{name:"\u03A3\u03C0\u03AF\u03C4\u03B9 HomeSense",description:"\u0397 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CE\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03B7 \u03BC\u03AD\u03C1\u03B1."},title:"\u03A3\u03C0\u03AF\u03C4\u03B9",sentinels:"\u03A6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF",health:{listening:"\u0391\u03BA\u03BF\u03CD\u03B5\u03B9",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",starting:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BD\u03B1 \u03BE\u03B5\u03BA\u03B9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C4\u03BF HomeSense",offline:"\u0395\u03BA\u03C4\u03CC\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u03C2: \u03B5\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03C1\u03B5\u03CD\u03BC\u03B1 \u03BA\u03B1\u03B9 Wi-Fi",deaf:"\u03A3\u03C5\u03BD\u03B4\u03B5\u03B4\u03B5\u03BC\u03AD\u03BD\u03BF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",clash:"\u0394\u03CD\u03BF \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03BA\u03BB\u03B5\u03B9\u03B4\u03AF"},behind:"\u03A4\u03BF HomeSense \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C0\u03AF\u03C3\u03C9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03AF\u03C3\u03C9\u03C2 \u03C7\u03B1\u03B8\u03BF\u03CD\u03BD.",day:"\u039F\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",kinds:"\u0389\u03C7\u03BF\u03B9",all:"\u038C\u03BB\u03B1 \u03C4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",sound:{cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u039D\u03B5\u03C1\u03CC",media:"TV \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",laughter:"\u0393\u03AD\u03BB\u03B9\u03BF",dog:"\u03A3\u03BA\u03CD\u03BB\u03BF\u03C2",alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2"},listened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",none:"\u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",hidden:s=>`\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9: ${s}.`,soundsOff:"\u0397 \u03B1\u03BD\u03B1\u03B3\u03BD\u03CE\u03C1\u03B9\u03C3\u03B7 \u03AE\u03C7\u03C9\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF \u03AE\u03C7\u03C9\u03BD. \u0397 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1 \u03B4\u03B5\u03BD \u03B5\u03C0\u03B7\u03C1\u03B5\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9.",never:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03B5\u03B4\u03CE, \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03CE\u03C1\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C6\u03BF\u03CD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9."}})});function rn(s,t){let e=(n,r)=>Zt(s,r)%Rr?c:d`<small style=${Mt(s,[r,r])}>${tt(Zt(s,r),t)}</small>`;return d`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${s.hours.map(e)}</div>
  </div>`}function on(s,t,e,n){let r=Te(n),o=t.slice(0,s.hours_over),i=(a,l,h)=>{let m=Ee(o,h),u=m.map(([f,A])=>[f,A+1].map(E=>tt(Zt(s,E),n)).join("\u2013"));return d`<div class="lane ${a}" role="img" aria-label="${l}: ${u.join(", ")||r.none}">
      <small>${l}</small>
      <div>
        ${Ee(o,f=>f!==null).map(f=>d`<i class="heard" style=${Mt(s,f)}></i>`)}
        ${Ee(o,f=>f===null).map(f=>d`<i class="gap" style=${Mt(s,f)}></i>`)}
        ${m.map((f,A)=>d`<i class="bar" title=${u[A]} style=${Mt(s,f)}></i>`)}
      </div>
    </div>`};return[i("listened",r.listened,a=>a!==null),e.filter(a=>o.some(l=>l?.includes(a))).map(a=>i(a,r.sound[a],l=>!!l?.includes(a)))]}var nn,Rr,Zt,Mt,an=p(()=>{"use strict";b();xe();j();Qt();Jt();nn=["cooking","water_use","media","laughter","dog","alarm"],Rr=6,Zt=(s,t)=>Number(s.hours[t]?.slice(11,13)??0),Mt=(s,[t,e])=>P({left:`${100*t/s.hours.length}%`,width:`${100*(e+1-t)/s.hours.length}%`})});function Nr({name:s,room:t,online:e},{problems:n,pause:r,rooms:o,ready:i,broker:a}){let l=m=>n.some(u=>u.kind===m&&u.subject===s),h=o.find(m=>m.id===t)?.mode??"off";return l("sentinel_clash")?"clash":!e||!a?"offline":l("sentinel_deaf")?"deaf":h==="off"?h:r.paused?"paused":i?h==="full"?"listening":h:"starting"}var Dr,Pr,ln,Y,Xt=p(()=>{"use strict";b();C();ue();W();j();N();z();B();R();sn();an();Jt();Dr=10,Pr=300,ln={listening:"microphone",safety_only:"shield",off:"muted",paused:"muted",starting:"clock"};Y=class extends H{constructor(){super(...arguments);this.muted=[];this.sentinels=new $(this,()=>({type:"homesense/sentinels/list"}),{fresh:()=>Dr});this.house=new $(this,()=>({type:"homesense/house/day",day:this.day}),{after:()=>this.household?.rooms,fresh:()=>Pr})}updated(){this.house.failure?.code==="not_found"&&(this.day=void 0)}body(e){let[n,r,o]=[this.sentinels.answer?.sentinels,this.house.answer,Te(this.hass)];if(!n)return this.pending(this.sentinels.failure);if(!n.length)return d`<p class="notice">
        ${w("microphone")}<span>${y(this.hass).noSentinel} ${je(this.hass)}</span>
      </p>`;let i=l=>{let h=Nr(l,e);return d`<li class="notice ${ln[h]?"":"warn"}" data-health=${h}>
        ${w(ln[h]??"warning")}
        <p><b>${l.name}</b><small>${o.health[h]}</small></p>
      </li>`},a=e.problems.some(l=>l.kind==="falling_behind");return d`<ul class="sentinels" role="list" aria-label=${o.sentinels}>
        ${n.map(i)}
      </ul>
      ${a?d`<p class="notice warn">${w("clock")}${o.behind}</p>`:c}
      ${r?this.sounds(r,e):this.pending(this.house.failure)}`}sounds(e,{ready:n,models:r}){let o=Te(this.hass),i=e.rooms.flatMap(({hours:x,...k})=>x?[{...k,hours:x}]:[]),a=e.rooms.filter(x=>!x.hours).map(x=>x.name),l=i.find(x=>x.id===this.room),h=l?[l]:i,m=nn.filter(x=>h.some(k=>k.hours.some(fe=>fe?.includes(x)))),u=m.filter(x=>!this.muted.includes(x)),f=x=>()=>this.muted=this.muted.includes(x)?this.muted.filter(k=>k!==x):[...this.muted,x],A=d`<div class="wrap" role="group" aria-label=${o.rooms}>
      ${D(o.all,!l,()=>this.room=void 0)}
      ${i.map(x=>D(x.name,x===l,()=>this.room=x.id))}
    </div>`,E=d`<div class="wrap kinds" role="group" aria-label=${o.kinds}>
      ${m.map(x=>D(d`<i class="swatch ${x}"></i>${o.sound[x]}`,u.includes(x),f(x)))}
    </div>`;return d`<div class="header ruled">
        <h3>${o.day}</h3>
        ${this.days(e)}
      </div>
      <div class="header filters">${i.length>1?A:c} ${m.length?E:c}</div>
      ${h.length?rn(e,this.hass):c}
      ${h.map(x=>d`<section class="room stack">
            <h4>${x.name}</h4>
            ${on(e,x.hours,u,this.hass)}
          </section>`)}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${y(this.hass).unheard}</span>
      </div>
      <small>
        ${n&&!r.sounds?o.soundsOff:c}
        ${a.length?o.hidden(a.join(", ")):c} ${o.never}
      </small>`}days({day:e,first_day:n,last_day:r}){let o=Te(this.hass),i=a=>n<=a&&a<=r?()=>this.day=a===r?void 0:a:void 0;return Le(e===r?o.today:K(e,this.hass,{weekday:"short",day:"numeric",month:"short"}),{label:o.earlier,go:i(ae(e,-1))},{label:o.later,go:i(ae(e,1))})}};Y.kind={tag:"homesense-house-card",words:Te,size:12,minColumns:9},Y.styles=[S,U,tn],g([v()],Y.prototype,"day",2),g([v()],Y.prototype,"room",2),g([v()],Y.prototype,"muted",2)});var Ie,dn,hn,nt=p(()=>{"use strict";Ie=["warmth","joy","withdrawal","tension"],dn=["full","safety_only","off"],hn=["reflection","share_room","intercom","care","ambience"]});function jr({colour:s,progress:t}){switch(s){case"green":return O`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${cn("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return O`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${cn("M83 76v7.5m0 6v.1")}`;case"grey":return O`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${t?O`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${t} 1" transform="rotate(-90 50 50)"/>`:c}`}}function pn(s,t){return d`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${jr(t)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${Lr[s]}</g>
  </svg>`}function mn(s,t){return d`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${s===null?"unlit":"track"} cx="50" cy="50" r="43" pathLength="24" />
    ${s?O`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${s} 10"
            transform="rotate(-90 50 50)"/>`:c}
    <text x="50" y="61">${t}</text>
  </svg>`}var Lr,cn,un=p(()=>{"use strict";b();Lr={warmth:O`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:O`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:O`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:O`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},cn=s=>O`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${s}/>`});var de,Ht=p(()=>{"use strict";J();de=M({picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{exchanges:(s,t)=>`${s} of ${t} conversations so far`,exchangesThen:(s,t)=>`${s} of the ${t} conversations needed`,days:(s,t)=>`Talk on ${s} of the ${t} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},hint:"Tap a lamp to see why",noConnection:"It takes two lit lamps",why:{about:{warmth:"Affection, care, reassurance and thanks. Routine politeness does not count.",joy:"Laughing, playing, teasing and celebrating together.",withdrawal:"Someone reaches out, and the talk is closed down. Silence does not count.",tension:"Criticism, irritation or sarcasm between those present. Calm disagreement does not count."},welcome:(s,t)=>`This week is at ${s}. The lamp is green from ${t} up.`,unwelcome:(s,t)=>`This week is at ${s}. The lamp is green below ${t}.`,higher:s=>`That is more than our usual ${s}.`,usual:s=>`That is about our usual ${s}.`,lower:s=>`That is less than our usual ${s}.`,noUsual:"After three lit weeks it is also compared with our usual.",needs:(s,t)=>`Grey is not green: a lamp needs ${s} conversations on ${t} different days.`,noneYet:"It stays grey until this has been heard once. Until then, having none and missing it look the same.",cannotJudge:"There was enough talk, but this could not be judged in it.",machine:"A machine read the words, and it can misread them.",thisWeek:"This week",ourUsual:"Our usual"}},{el:{picker:{name:"\u039B\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 HomeSense",description:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B5 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2: \u03B6\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC, \u03C7\u03B1\u03C1\u03AC, \u03B1\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7."},title:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03BC\u03B1\u03C2",green:{warmth:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03BF\u03C3\u03CD\u03BD\u03B7"},joy:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B7 \u03B1\u03C0\u03CC\u03C3\u03C4\u03B1\u03C3\u03B7"},tension:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},amber:{warmth:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1 \u03B6\u03B5\u03C3\u03C4\u03AC \u03BB\u03CC\u03B3\u03B9\u03B1"},joy:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BB\u03AF\u03B3\u03BF \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B1\u03BD"},tension:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BA\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},grey:{exchanges:(s,t)=>`${s} \u03B1\u03C0\u03CC ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1`,exchangesThen:(s,t)=>`${s} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,days:(s,t)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${s} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${t} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,cannotJudge:{word:"\u0394\u03B5\u03BD \u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9",detail:"\u0394\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C4\u03B7 \u03B3\u03BB\u03CE\u03C3\u03C3\u03B1 \u03C3\u03B1\u03C2"},noneYet:{word:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03BA\u03CC\u03BC\u03B7",detail:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03BE\u03AD\u03C6\u03C5\u03B3\u03B5"},unknown:{word:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",detail:""}},hint:"\u03A0\u03B1\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF",noConnection:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B4\u03CD\u03BF \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2",why:{about:{warmth:"\u03A3\u03C4\u03BF\u03C1\u03B3\u03AE, \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03BA\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B5\u03C5\u03B3\u03BD\u03C9\u03BC\u03BF\u03C3\u03CD\u03BD\u03B7. \u0397 \u03C4\u03C5\u03C0\u03B9\u03BA\u03AE \u03B5\u03C5\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",joy:"\u0393\u03AD\u03BB\u03B9\u03BF, \u03C0\u03B1\u03B9\u03C7\u03BD\u03AF\u03B4\u03B9, \u03C0\u03B5\u03B9\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B3\u03B9\u03BF\u03C1\u03C4\u03AE, \u03CC\u03BB\u03BF\u03B9 \u03BC\u03B1\u03B6\u03AF.",withdrawal:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C0\u03BB\u03B7\u03C3\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BA\u03CC\u03B2\u03B5\u03C4\u03B1\u03B9. \u0397 \u03C3\u03B9\u03C9\u03C0\u03AE \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",tension:"\u0395\u03C0\u03AF\u03BA\u03C1\u03B9\u03C3\u03B7, \u03B5\u03BA\u03BD\u03B5\u03C5\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2 \u03AE \u03B5\u03B9\u03C1\u03C9\u03BD\u03B5\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C0\u03B1\u03C1\u03CC\u03BD\u03C4\u03B5\u03C2. \u0397 \u03AE\u03C1\u03B5\u03BC\u03B7 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03AF\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC."},welcome:(s,t)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03B1\u03C0\u03CC ${t} \u03BA\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9.`,unwelcome:(s,t)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC ${t}.`,higher:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,usual:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,lower:s=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${s}.`,noUsual:"\u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C3\u03C5\u03B3\u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2.",needs:(s,t)=>`\u03A4\u03BF \u03B3\u03BA\u03C1\u03B9 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 ${s} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 ${t} \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AD\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.`,noneYet:"\u039C\u03AD\u03BD\u03B5\u03B9 \u03B3\u03BA\u03C1\u03B9 \u03CE\u03C3\u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC. \u03A9\u03C2 \u03C4\u03CC\u03C4\u03B5, \u03C4\u03BF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03BD\u03B1 \u03BE\u03B5\u03C6\u03B5\u03CD\u03B3\u03B5\u03B9 \u03BC\u03BF\u03B9\u03AC\u03B6\u03BF\u03C5\u03BD \u03AF\u03B4\u03B9\u03B1.",cannotJudge:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AE \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03B1\u03BB\u03BB\u03AC \u03B1\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03BA\u03C1\u03B9\u03B8\u03B5\u03AF.",machine:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03AC\u03B2\u03B1\u03C3\u03B5 \u03BC\u03B9\u03B1 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE, \u03BA\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BB\u03AC\u03B8\u03BF\u03C2.",thisWeek:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",ourUsual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2"}}})});function gn(s,t,e){let{grey:n}=de(e);if(!t)return{colour:"grey",...n.unknown};let r=t.lamps[s];if(r.state!=="grey")return{colour:r.state,...de(e)[r.state][s]};let{exchanges:o,days:i}=t.needs,a={colour:"grey",word:y(e).tooLittle,progress:Math.min(r.exchanges/o,r.days/i)};switch(r.reason){case"too_few_exchanges":return{...a,detail:n[t.past?"exchangesThen":"exchanges"](r.exchanges,o)};case"too_few_days":return{...a,detail:n.days(r.days,i)};case"cannot_judge":return{colour:"grey",...n.cannotJudge};case"none_heard_yet":return{colour:"grey",...n.noneYet};default:return{colour:"grey",...n.unknown}}}var fn=p(()=>{"use strict";R();Ht()});var wn,yn=p(()=>{"use strict";b();wn=_`
  .status {
    display: contents;
  }
  .status p {
    justify-content: center;
    font-size: 1rem;
    font-weight: 500;
  }
  .status [data-status="paused"] {
    background: var(--ink);
    color: var(--paper);
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 4px;
    margin: -8px -8px 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 14px 4px 10px;
    border: 0;
    font-weight: 400;
    line-height: 1.25;
  }
  .lamp[aria-expanded="true"] {
    background: var(--wash);
  }
  .face {
    width: 6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --on: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --on: #3a2600;
  }
  [data-state="grey"] {
    --on: var(--soft);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--on, var(--soft));
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--on);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--on);
    stroke: var(--on);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--paper);
    stroke-width: 3.4;
  }
  .ring {
    flex: none;
    width: 64px;
    fill: none;
    stroke-width: 10;
  }
  .ring .unlit {
    stroke-width: 5;
  }
  .track {
    stroke: var(--rule);
  }
  .arc {
    stroke: var(--accent);
  }
  .ring text {
    fill: var(--ink);
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .footer {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .footer b {
    font-size: 1.15rem;
  }
  .hint {
    flex-basis: 100%;
    text-align: center;
  }
  @container (min-width: 620px) {
    .hint {
      flex-basis: auto;
    }
  }
`});function Ir(s,{baseline:t,trend:e},n,r){let o=de(r).why,i=Math.max(Ur,s,t??0),a=u=>`${100*u/i}%`,[l,h]=n?["amber","green"]:["green","amber"],m={"--line":a(vn),"--below":`var(--${l})`,"--above":`var(--${h})`};return d`<div class="scale" style=${P(m)}>
      ${t===null?c:d`<i class="usual" style=${P({left:a(t)})}></i>`}
      <i class="now" style=${P({left:a(s)})}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${o.thisWeek}</span>
      ${t===null?c:d`<span><i class="usual"></i>${o.ourUsual}</span>`}
    </div>
    <p>
      ${o[n?"welcome":"unwelcome"](F(s,r,2),F(vn,r,2))}
      ${e&&t!==null?o[e](F(t,r,2)):o.noUsual}
    </p>
    <small>${o.machine}</small>`}function bn(s,t,e){let n=de(e).why,r=t.lamps[s],o={none_heard_yet:n.noneYet,cannot_judge:n.cannotJudge};return d`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${y(e).dimension[s]}</b><small>${n.about[s]}</small></p>
    ${r.value===null?d`<p>${o[r.reason??""]??n.needs(t.needs.exchanges,t.needs.days)}</p>`:Ir(r.value,r,s==="warmth"||s==="joy",e)}
  </section>`}var vn,Ur,$n,xn=p(()=>{"use strict";b();xe();Ue();R();Ht();vn=.15,Ur=.6,$n=_`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`});var Wr,zr,X,es=p(()=>{"use strict";b();C();ue();W();j();nt();N();Ue();z();kt();B();R();un();fn();yn();xn();Ht();Wr=48,zr=12e4,X=class extends H{constructor(){super(...arguments);this.back=0;this.touchedAt=0;this.swiped=!1;this.trends=new $(this,()=>({type:"homesense/trends/household"}),{after:()=>this.household?.week});this.touch=e=>{this.touchedAt=e.clientX};this.release=e=>{let n=e.clientX-this.touchedAt;this.swiped=Math.abs(n)>=Wr,this.swiped&&this.turn(Math.sign(n))?.()}}get weeks(){if(!this.household)return[];let{week:e}=this.household,n=this.trends.answer?.weeks.filter(r=>r.last_day<e.last_day)??[];return[e,...n.reverse().map(r=>({...r,needs:e.needs,past:!0}))]}get week(){return this.weeks[this.back]??this.weeks[0]}turn(e){return this.weeks[this.back+e]&&(()=>{this.back+=e,window.clearTimeout(this.returning),this.returning=window.setTimeout(()=>this.back=0,zr)})}updated(e){e.has("explained")&&this.renderRoot.querySelector(".why")?.scrollIntoView({block:"nearest"})}corner(e){let{earlierWeek:n,laterWeek:r}=y(this.hass),o=Pe(this.week??e.week,this.hass);return Le(o,{label:n,go:this.turn(1)},{label:r,go:this.turn(-1)})}absent(){return this.body()}body(){let{week:e}=this,n=Ne(this.household,this.hass);return d`<div class="status" role="status">
        ${n&&d`<p class="notice" data-status=${n.kind}>${w(n.icon)}${n.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${Ie.map(r=>this.lamp(r))}
      </ul>
      ${e&&this.explained?bn(this.explained,e,this.hass):c} ${e&&this.footer(e)}`}lamp(e){let n=y(this.hass),r=gn(e,this.week,this.hass),o=n.dimension[e],i=[`${o}: ${r.word}`,r.detail,n.colour[r.colour]].filter(Boolean),a=l=>{(!this.swiped||!l.detail)&&(this.explained=this.explained===e?void 0:e)};return d`<li>
      <button
        class="lamp"
        aria-label=${i.join(". ")}
        aria-expanded=${this.explained===e}
        data-lamp=${e}
        data-state=${r.colour}
        @click=${a}
      >
        ${pn(e,r)}
        <span class="name">${o}</span>
        <span class="word">${r.word}</span>
        <span class="detail">${r.detail}</span>
      </button>
    </li>`}footer({connection:e,coverage:n}){let[r,o]=[y(this.hass),de(this.hass)],i=e===null?"":F(e,this.hass),a=n?Et(n,this.hass):"";return d`<div class="footer row ruled">
      ${mn(e,i)}
      <p class="grow">
        <b>${r.connection}${i&&`: ${r.outOfTen(i)}`}</b>
        <small>${i?a:o.noConnection}</small>
      </p>
      <small class="hint">${o.hint}</small>
    </div>`}};X.kind={tag:"homesense-lamps-card",words:de,size:12,minColumns:9},X.styles=[S,U,wn,$n],g([v()],X.prototype,"back",2),g([v()],X.prototype,"explained",2)});var kn,_n=p(()=>{re();vt();Vt();kn=De(class extends me{constructor(){super(...arguments),this.key=c}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(_t(s),this.key=t),e}})});var Sn=p(()=>{_n()});var En,qr,V,An,ts,Tn,zl,ql,Mn=p(()=>{re();En=Symbol.for(""),qr=s=>{if(s?.r===En)return s?._$litStatic$},V=(s,...t)=>({_$litStatic$:t.reduce((e,n,r)=>e+(o=>{if(o._$litStatic$!==void 0)return o._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${o}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+s[r+1],s[0]),r:En}),An=new Map,ts=s=>(t,...e)=>{let n=e.length,r,o,i=[],a=[],l,h=0,m=!1;for(;h<n;){for(l=t[h];h<n&&(o=e[h],(r=qr(o))!==void 0);)l+=r+t[++h],m=!0;h!==n&&a.push(o),i.push(l),h++}if(h===n&&i.push(t[n]),m){let u=i.join("$$lit$$");(t=An.get(u))===void 0&&(i.raw=i,An.set(u,t=i)),e=a}return s(t,...e)},Tn=ts(d),zl=ts(O),ql=ts(Es)});var Hn=p(()=>{Mn()});var On,Cn=p(()=>{"use strict";On={picker:{name:"\u0395\u03B3\u03CE \u03C3\u03C4\u03BF HomeSense",description:"\u039F\u03B9 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03B1\u03B8\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B1\u03C2, \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2, \u03BF\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2."},title:"\u0395\u03B3\u03CE",onlyYou:"\u03A4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03BF\u03B9 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",join:{intro:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2 \u03C0\u03CE\u03C2 \u03BC\u03B9\u03BB\u03AC. \u0394\u03B5\u03BD \u03B2\u03B1\u03B8\u03BC\u03BF\u03BB\u03BF\u03B3\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",promises:["\u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BB\u03AD\u03BE\u03B7 \u03C3\u03B1\u03C2.","\u039C\u03B9\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE, \u03BA\u03B1\u03B9 \u03CC\u03C7\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE.","\u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C6\u03CD\u03B3\u03B5\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C4\u03B5 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C4\u03B1 \u03C0\u03AC\u03C1\u03B5\u03C4\u03B5 \u03CC\u03BB\u03B1 \u03BC\u03B1\u03B6\u03AF \u03C3\u03B1\u03C2."],name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C3\u03B1\u03C2",join:"\u03A3\u03C5\u03BC\u03BC\u03B5\u03C4\u03BF\u03C7\u03AE",tablet:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C0\u03CC \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03B1\u03C0\u03BF\u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2, \u03C0\u03BF\u03C4\u03AD \u03B1\u03C0\u03CC \u03BA\u03BF\u03B9\u03BD\u03CC\u03C7\u03C1\u03B7\u03C3\u03C4\u03BF \u03C4\u03AC\u03BC\u03C0\u03BB\u03B5\u03C4.",known:"\u03A3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03AE\u03B4\u03B7 \u03C0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2;",iAm:s=>`\u0395\u03AF\u03BC\u03B1\u03B9: ${s}`,say:(s,t)=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${s}, \u03B1\u03C5\u03C4\u03CC\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03BC\u03BF\u03C5\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${t}.`},choices:{title:"\u03A3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",titleFor:s=>`${s}: \u03C3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03B5\u03AF`,consent:{reflection:{name:"\u0391\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC\u03C2",help:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03C3\u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2."},share_room:{name:"\u03A3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C1\u03C9\u03C4\u03BF\u03CD\u03BD \u03C3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9."},intercom:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},care:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03BB\u03B1\u03BC\u03B2\u03AC\u03BD\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5."},ambience:{name:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03BF \u03AE\u03C7\u03BF\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1."}},keep:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1",keepHelp:"\u03A3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03BF\u03BC\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03CC\u03C3\u03C9\u03BD \u03C3\u03C5\u03BC\u03BC\u03B5\u03C4\u03AD\u03C7\u03BF\u03C5\u03BD.",never:"\u039A\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",shorten:"\u03A4\u03B1 \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2, \u03B3\u03B9\u03B1 \u03CC\u03BB\u03BF\u03C5\u03C2 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2.",erase:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD",guardian:"\u039C\u03B9\u03B1 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03BA\u03B1\u03BB\u03B5\u03AF\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03BF\u03B8\u03B5\u03AF, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",waiting:(s,t,e)=>`${s}: \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${e}, \u03B3\u03B9\u03B1:`,enrolFirst:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03C6\u03C9\u03BD\u03AE.",ollama:"\u0393\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",ollamaHelp:(s,t)=>`\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C3\u03C4\u03AD\u03BB\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF ${s}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${t}.`,name:"\u038C\u03BD\u03BF\u03BC\u03B1",rename:"\u039C\u03B5\u03C4\u03BF\u03BD\u03BF\u03BC\u03B1\u03C3\u03AF\u03B1",changeName:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03BF\u03C2"},voice:{title:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03BC\u03BF\u03C5",titleFor:s=>`${s}: \u03C6\u03C9\u03BD\u03AE`,enrolled:"\u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7. \u03A4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03AF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B1\u03C0\u03B1\u03C1\u03AC\u03B3\u03B5\u03C4\u03B1\u03B9.",not:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF. \u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03BB\u03B5\u03C0\u03C4\u03CC \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7\u03C2.",start:"\u039A\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",again:"\u039D\u03AD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7",read:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03BC\u03B5 \u03C4\u03B7\u03BD \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03C6\u03C9\u03BD\u03AE. \u0392\u03BF\u03B7\u03B8\u03AC \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03C4\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",passage:"\u0393\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B3\u03B9\u03B1 \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7",heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5",progress:"\u039F\u03BC\u03B9\u03BB\u03AF\u03B1 \u03C0\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",done:"\u0388\u03C4\u03BF\u03B9\u03BC\u03BF. \u03A4\u03BF HomeSense \u03B3\u03BD\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE.",expired:"\u039F \u03C7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03C4\u03B5\u03BB\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C0\u03C1\u03B9\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03BF\u03CD\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.",refused:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03AE: \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",alike:s=>`\u039C\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BC\u03B5 \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE (${s}), \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03BC\u03C0\u03B5\u03C1\u03B4\u03B5\u03CD\u03BF\u03BD\u03C4\u03B1\u03B9.`},rooms:{title:"\u03A4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03AC \u03BC\u03BF\u03C5",help:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03C4\u03B5 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1. \u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B5\u03B2\u03AC\u03B6\u03B5\u03B9 \u03C4\u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD \u03B4\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u03A3\u03C0\u03AF\u03C4\u03B9\xBB.",asked:(s,t)=>`${s}: \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B6\u03B7\u03C4\u03AC \u03BD\u03B1 \u03B1\u03BD\u03AD\u03B2\u03B5\u03B9 \u03C3\u03B5 \xAB${t}\xBB.`,agree:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",refuse:"\u0394\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",agreed:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B1\u03C4\u03B5. \u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},moments:{title:"\u039F\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03BC\u03BF\u03C5",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B9\u03B1\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u039A\u03B1\u03B8\u03B5\u03BC\u03AF\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03C9\u03C2 \u03B1\u03C5\u03C4\u03CC \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C4\u03B5 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C3\u03B1\u03C3\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.",kind:{quarrel:"\u039A\u03B1\u03B2\u03B3\u03AC\u03C2",complaint:"\u03A0\u03B1\u03C1\u03AC\u03C0\u03BF\u03BD\u03BF",worry:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",warm_moment:"\u0396\u03B5\u03C3\u03C4\u03AE \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE",rebuff:"\u0391\u03C0\u03CC\u03C1\u03C1\u03B9\u03C8\u03B7",reconciliation:"\u03A3\u03C5\u03BC\u03C6\u03B9\u03BB\u03AF\u03C9\u03C3\u03B7"},with:s=>`\u03BC\u03B5: ${s}`,confirm:"\u03A3\u03C9\u03C3\u03C4\u03AC",reject:"\u0394\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",relabel:"\u0389\u03C4\u03B1\u03BD \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF",other:"\u0386\u03BB\u03BB\u03BF\u2026",uncounted:"\u0394\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03C0\u03BF\u03C5\u03B8\u03B5\u03BD\u03AC."},held:{title:"\u03A4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",conversations:"\u03A3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u0391\u03BA\u03CC\u03BC\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2",read:"\u0391\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5",unnamed:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",noWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1.",export:"\u0395\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03C9\u03BD \u03B4\u03B5\u03B4\u03BF\u03BC\u03AD\u03BD\u03C9\u03BD \u03BC\u03BF\u03C5"},wards:{title:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC",help:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03C0\u03B1\u03B9\u03B4\u03AF \u03AE \u03CC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC. \u0392\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5, \u03B1\u03BB\u03BB\u03AC \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C4\u03BF\u03C5.",name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C4\u03BF\u03C5",person:"\u0386\u03C4\u03BF\u03BC\u03BF \u03C3\u03C4\u03BF Home Assistant",nobody:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7"},ignored:{title:"\u03A6\u03C9\u03BD\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B1\u03B3\u03BD\u03BF\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9",help:"\u0393\u03B9\u03B1 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C0\u03C4\u03B7 \u03AE \u03C0\u03B1\u03C1\u03BF\u03C5\u03C3\u03B9\u03B1\u03C3\u03C4\u03AE \u03C0\u03BF\u03C5 \u03C0\u03B5\u03C1\u03BD\u03B9\u03AD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03B1\u03C0\u03CC \u03B5\u03C3\u03AC\u03C2. \u039F\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03B7\u03C7\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C4\u03B7\u03BD \u03BA\u03CD\u03C1\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE \u03B5\u03BD\u03CC\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5.",name:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C9\u03BD\u03AE",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",learn:"\u0395\u03BA\u03BC\u03AC\u03B8\u03B7\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",state:{listening:s=>`${s}: \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03AD\u03C9\u03C2 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC\u2026`,done:s=>`${s}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9 \u03C0\u03BB\u03AD\u03BF\u03BD.`,expired:s=>`${s}: \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.`,refused:s=>`${s}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03BD\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C7\u03B8\u03B7\u03BA\u03B5.`}},forget:{me:"\u039E\u03AD\u03C7\u03B1\u03C3\u03AD \u03BC\u03B5",them:s=>`\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE: ${s}`,warning:s=>`\u03A3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \xAB${s}\xBB, \u03C4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF, \u03BA\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2. \u0394\u03B5\u03BD \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B1\u03B9.`,confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}});var Rn,Dn=p(()=>{"use strict";Rn={picker:{name:"HomeSense me",description:"Your consents, your voice, your moments, and all that is held about you."},title:"Me",onlyYou:"Only you see this",whom:"Whose choices",join:{intro:"HomeSense shows your home a weekly mirror of how it talks. It scores nobody.",promises:["Until you agree, none of your words are kept.","A conversation is shown only to those who were in it, and not to the administrator.","You can leave at any time, and take everything with you."],name:"Your name",join:"Join",tablet:"Join only on a login that is yours alone, never on a shared tablet.",known:"Has someone already set you up?",iAm:s=>`I am ${s}`,say:(s,t)=>`Say \u201C${s}, this is my login\u201D near a sentinel before ${t}.`},choices:{title:"What I agree to",titleFor:s=>`What ${s} agrees to`,consent:{reflection:{name:"Reflection",help:"My talk with others who agree is written down, and counts towards the lamps."},share_room:{name:"Sharing my room",help:"The others may ask which room I am in."},intercom:{name:"Intercom",help:"Calls and messages may find me in the house."},care:{name:"Care",help:"My carers get alerts, reminders and the outline of my day."},ambience:{name:"Ambience",help:"Light and sound may be adjusted for me."}},keep:"Keep my words for",keepHelp:"The shortest choice among us counts.",never:"No time at all",shorten:"Words older than that are erased at once, for everyone in those conversations.",erase:"Erase older words",guardian:"You can withdraw a consent at once. Giving one takes their own spoken word.",waiting:(s,t,e)=>`${s} needs to say \u201C${t}, I agree\u201D near a sentinel before ${e}, for:`,enrolFirst:"Their voice must be enrolled first.",ollama:"Language model",ollamaHelp:(s,t)=>`My words may be sent to ${s} at ${t}.`,name:"Name",rename:"Rename",changeName:"Change the name"},voice:{title:"My voice",titleFor:s=>`${s}\u2019s voice`,enrolled:"Enrolled. The voiceprint is numbers, and cannot be played.",not:"Not enrolled yet. It takes a minute of reading aloud.",start:"Enrol voice",again:"Enrol again",read:"Read these lines aloud near a sentinel, in your everyday voice. Moving between rooms helps.",passage:"Lines to read",heard:"Heard",progress:"Speech heard so far",paused:"Listening is paused, so nothing can be heard.",done:"Done. HomeSense knows this voice now.",expired:"Time ran out before enough was heard.",refused:"That voice was not accepted: it seems to be someone else\u2019s.",alike:s=>`It sounds much like ${s}, so the two may be confused.`},rooms:{title:"My rooms",help:"Mark the rooms that are yours. Nobody can raise their mode unless you agree, and the House card leaves them out.",asked:(s,t)=>`Someone asks to raise ${s} to \u201C${t}\u201D.`,agree:"Agree",refuse:"Turn down",agreed:"You agreed. It waits for the others whose room it is."},moments:{title:"My moments",help:"A machine\u2019s guesses from the last 30 days. One counts only as what you and the others in it say that it was.",none:"None was recorded in the last 30 days.",kind:{quarrel:"A quarrel",complaint:"A complaint",worry:"A worry",warm_moment:"A warm moment",rebuff:"A brush-off",reconciliation:"Making up"},with:s=>`with ${s}`,confirm:"That\u2019s right",reject:"It was nothing",relabel:"It was something else",other:"Other\u2026",uncounted:"It counts nowhere."},held:{title:"What is held about me",conversations:"Conversations",withWords:"Still with their words",read:"Read my conversations",unnamed:"Someone",noWords:"The words are no longer kept.",export:"Export my data"},wards:{title:"Someone with no login",help:"Set up a child, or anyone else who has no login. You see their choices, and none of their conversations.",name:"Their name",person:"Person in Home Assistant",nobody:"None",add:"Add"},ignored:{title:"Voices to ignore",help:"For a guest or presenter who is mistaken for one of you. The sentinels chime, and learn the main voice in a room.",name:"Whose voice",room:"Room",learn:"Learn this voice",remove:"Remove",state:{listening:s=>`Listening for ${s}, for up to five minutes\u2026`,done:s=>`${s} is ignored now.`,expired:s=>`Too little of ${s} was heard.`,refused:s=>`The voice for ${s} was a resident\u2019s, so it was not kept.`}},forget:{me:"Forget me",them:s=>`Forget ${s}`,warning:s=>`This erases the name ${s}, the voiceprint, and every conversation with ${s} in it, for the others too. It cannot be undone.`,confirm:"Erase for good"},cancel:"Cancel",more:"Show more"}});var We,ss=p(()=>{"use strict";J();Cn();Dn();We=M(Rn,{el:On})});var T,he=p(()=>{"use strict";b();C();et();B();ss();T=class extends ie{constructor(){super(...arguments);this.changed=()=>{this.dispatchEvent(new Event("resident-changed",{bubbles:!0}))}}get words(){return We(this.hass)}section(e,n,r){return d`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${e}</h3>
        ${n?d`<small>${n}</small>`:c}
      </div>
      ${r} ${this.trouble()}
    </section>`}focusOn(e){this.requestUpdate(),this.updateComplete.then(()=>this.renderRoot.querySelector(e)?.focus())}};T.styles=S,g([q({attribute:!1})],T.prototype,"resident",2)});var Fr,Pn,rt,Nn=p(()=>{"use strict";b();C();Kt();W();j();nt();N();z();he();Fr=[0,1,7,30,90,365,3650],Pn=365,rt=class extends T{constructor(){super(...arguments);this.ollama=new $(this,()=>this.resident.has_login?{type:"homesense/ollama/get"}:void 0)}choose(e){let n=this.resident.awaiting_agreement;this.shorter=void 0,this.act({type:"homesense/residents/update",resident_id:this.resident.id,keep_words_days:n?.keep_words_days??void 0,...e,consents:{...Object.fromEntries(n?.consents.map(r=>[r,!0])??[]),...e.consents}},this.changed)}render(){let[e,{name:n,has_login:r,consents:o}]=[this.words.choices,this.resident],i=a=>st(e.consent[a].name,e.consent[a].help,o[a],l=>{this.choose({consents:{[a]:l}})});return this.section(r?e.title:e.titleFor(n),r?"":e.guardian,[this.waiting(),hn.map(i),this.languageModel(),this.keeping(),d`<details>
        <summary>${e.changeName}</summary>
        <form
          class="wrap"
          @submit=${Se(a=>{this.choose({name:a("name")})})}
        >
          ${Ae(e.name,n)}<button>${e.rename}</button>
        </form>
      </details>`])}waiting(){let[e,{name:n,enrolled:r,awaiting_agreement:o}]=[this.words.choices,this.resident];if(!o)return c;let i=o.consents.map(l=>e.consent[l].name);o.keep_words_days&&i.push(`${e.keep} ${this.time(o.keep_words_days)}`);let a=()=>{this.act({type:"homesense/residents/update",resident_id:this.resident.id},this.changed)};return d`<div class="notice warn" role="status">
      ${w("microphone")}
      <p class="grow">
        ${e.waiting(n,this.household?.settings.name??"",Z(o.until,this.hass))}
        <b>${i.join(", ")}</b>. ${r?c:e.enrolFirst}
      </p>
      <button @click=${a}>${this.words.cancel}</button>
    </div>`}languageModel(){let[e,n]=[this.words.choices,this.ollama.answer];if(!n?.url)return c;let{url:r,model:o,agreed:i}=n;return st(e.ollama,e.ollamaHelp(o??"",r),i,a=>{this.act({type:"homesense/ollama/agree",agree:a,url:r},this.ollama.refresh)})}time(e){return e?e%Pn?_e(e,"day",this.hass):_e(e/Pn,"year",this.hass):this.words.choices.never}keeping(){let[e,{keep_words_days:n,held:r},{shorter:o}]=[this.words.choices,this.resident,this],i=l=>{let h=Number(l.target.value);h<n&&r?.with_words!==0?this.shorter=h:this.choose({keep_words_days:h})},a=l=>d`<option value=${l} .selected=${St(l===(o??n))}>${this.time(l)}</option>`;return d`<div class="row">
        <span class="grow"><b id="keep">${e.keep}</b><small>${e.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${i}>
          ${[...new Set([...Fr,n])].sort((l,h)=>l-h).map(a)}
        </select>
      </div>
      ${o===void 0?c:d`<div class="panel warn stack" role="alert">
              ${e.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${()=>{this.choose({keep_words_days:o})}}
                >
                  ${e.erase}
                </button>
                <button @click=${()=>this.shorter=void 0}>${this.words.cancel}</button>
              </div>
            </div>`}`}};g([v()],rt.prototype,"shorter",2)});var ot,Ln=p(()=>{"use strict";b();C();he();ot=class extends T{constructor(){super(...arguments);this.asking=!1}render(){let[e,{id:n,name:r,has_login:o}]=[this.words.forget,this.resident],i=m=>()=>{this.asking=m,this.focusOn("button")},a=()=>{this.act({type:"homesense/residents/forget",resident_id:n},this.changed)},l=d`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e.warning(r)}</p>
      <div class="wrap">
        <button @click=${i(!1)}>${this.words.cancel}</button>
        <button class="danger" @click=${a}>${e.confirm}</button>
      </div>
    </div>`,h=d`<div>
      <button class="danger" @click=${i(!0)}>${o?e.me:e.them(r)}</button>
    </div>`;return d`<div class="stack ruled">${this.asking?l:h} ${this.trouble()}</div>`}};g([v()],ot.prototype,"asking",2)});function Ot(s,t,e){let n=URL.createObjectURL(new Blob([e],{type:t})),r=Object.assign(document.createElement("a"),{href:n,download:s});document.body.append(r),r.click(),r.remove(),window.setTimeout(()=>{URL.revokeObjectURL(n)},6e4)}function jn(s,t){t.querySelector("iframe")?.remove();let e=document.createElement("iframe");e.setAttribute("sandbox","allow-modals allow-same-origin"),e.style.cssText="position: fixed; visibility: hidden; width: 0; height: 0; border: 0",e.addEventListener("load",()=>e.contentWindow?.print()),e.srcdoc=s,t.append(e)}var ns=p(()=>{"use strict"});var Un,Br,Me,In=p(()=>{"use strict";b();C();j();ns();N();Ue();B();he();Un=5,Br=_`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`,Me=class extends T{constructor(){super(...arguments);this.exchanges=[];this.more=!1}load(e){let n=e[e.length-1]?.start;this.act({type:"homesense/residents/exchanges",limit:Un,before:n},({exchanges:r})=>{this.exchanges=[...e,...r],this.more=r.length===Un})}render(){let[e,{held:n}]=[this.words.held,this.resident];if(!n)return c;let r=(l,h)=>d`<p class="count panel"><b>${F(l,this.hass)}</b><small>${h}</small></p>`,o=l=>{l.target.open?this.load([]):this.exchanges=[]},i=()=>{this.act({type:"homesense/residents/export"},l=>{let h=JSON.stringify(l,(m,u)=>m==="homesense_private"?void 0:u,1);Ot("homesense-export.json","application/json",h)})},a=d`<details @toggle=${o}>
      <summary>${e.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map(l=>this.exchange(l))}
        </ul>
        ${this.more?d`<div>
                <button
                  @click=${()=>{this.load(this.exchanges)}}
                >
                  ${this.words.more}
                </button>
              </div>`:c}
      </div>
    </details>`;return this.section(e.title,"",[d`<div class="row">
        ${r(n.exchanges,e.conversations)} ${r(n.with_words,e.withWords)}
      </div>`,n.exchanges?a:c,d`<div><button @click=${i}>${w("save")}${e.export}</button></div>`])}exchange({start:e,participants:n,turns:r}){let[o,i]=[this.words.held,r.filter(a=>a.text)];return d`<li class="panel stack">
      <small>${Z(e,this.hass)} · ${n.join(", ")}</small>
      ${i.map(a=>d`<p><b>${a.speaker??o.unnamed}:</b> ${a.text}</p>`)}
      ${i.length?c:o.noWords}
    </li>`}};Me.styles=[S,Br],g([v()],Me.prototype,"exchanges",2),g([v()],Me.prototype,"more",2)});var it,Wn=p(()=>{"use strict";b();C();W();j();N();z();he();it=class extends T{constructor(){super(...arguments);this.everyone=new $(this,()=>({type:"homesense/residents/list"}))}render(){let e=this.words.join,n=this.everyone.answer?.residents.filter(a=>!a.has_login)??[],r=Se(a=>{this.act({type:"homesense/residents/join",name:a("name")},this.changed)}),o=a=>()=>{this.act({type:"homesense/residents/link_login",resident_id:a},({until:l})=>{this.until=l})},i=d`<div class="stack ruled">
      <h3>${e.known}</h3>
      <div class="wrap">
        ${n.map(a=>d`<button @click=${o(a.id)}>${e.iAm(a.name)}</button>`)}
      </div>
      ${this.until&&d`<p class="notice" role="status">
          ${w("microphone")}${e.say(this.household?.settings.name??"",Z(this.until,this.hass))}
        </p>`}
    </div>`;return d`<div class="stack">
      <h3>${e.intro}</h3>
      <ul class="stack panel" role="list">
        ${e.promises.map(a=>d`<li class="row">${w("tick")}${a}</li>`)}
      </ul>
      <form class="wrap" @submit=${r}>
        ${Ae(e.name,this.hass.user?.name.split(" ")[0])}<button class="primary">${e.join}</button>
      </form>
      <small>${e.tablet}</small>
      ${n.length?i:c} ${this.trouble()}
    </div>`}};g([v()],it.prototype,"until",2)});var Vr,zn,Kr,Yr,He,qn=p(()=>{"use strict";b();C();W();j();z();B();he();Vr=["warm_moment","reconciliation","worry","complaint","rebuff","quarrel"],zn=4,Kr=60,Yr=_`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`,He=class extends T{constructor(){super(...arguments);this.shown=zn;this.incidents=new $(this,()=>({type:"homesense/incidents/list"}),{fresh:()=>Kr})}render(){let[e,n]=[this.words.moments,this.incidents.answer?.incidents];if(!n)return this.section(e.title,"",this.pending(this.incidents.failure));if(!n.length)return this.section(e.title,e.none,c);let r=d`<div><button @click=${()=>this.shown+=2*zn}>${this.words.more}</button></div>`;return this.section(e.title,e.help,[d`<ul class="stack" role="list">
        ${n.slice(0,this.shown).map((o,i)=>this.moment(o,i))}
      </ul>`,n.length>this.shown?r:c])}moment({id:e,start:n,people:r,read_as:o,kind:i,verdict:a},l){let h=this.words.moments,m=r.filter(E=>E!==this.resident.name),u=(E,x)=>()=>{this.act({type:"homesense/incidents/answer",incident_id:e,verdict:E,kind:x},this.incidents.refresh)},f=this.relabelling===e,A=d`<div class="wrap" role="group" aria-label=${h.relabel}>
      ${Vr.filter(E=>E!==o).map(E=>D(h.kind[E],E===i,u("relabel",E)))}
    </div>`;return d`<li class="panel stack">
      <p id="moment-${l}">
        <b
          >${i&&i!==o?d`<s class="soft">${h.kind[o]}</s> ${h.kind[i]}`:h.kind[o]}</b
        >
        ${m.length?h.with(m.join(", ")):c}
        <small>${Z(n,this.hass)}${i?c:`. ${h.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${l}">
        ${D(h.confirm,a==="confirm",u("confirm"))}
        ${D(h.reject,a==="reject",u("reject"))}
        <button
          class="chip ${a==="relabel"?"primary":""}"
          aria-expanded=${f}
          @click=${()=>this.relabelling=f?void 0:e}
        >
          ${h.other}
        </button>
      </div>
      ${f?A:c}
    </li>`}};He.styles=[S,Yr],g([v()],He.prototype,"shown",2),g([v()],He.prototype,"relabelling",2)});var Gr,Ct,Fn=p(()=>{"use strict";b();W();z();he();Gr=3,Ct=class extends T{constructor(){super(...arguments);this.ignored=new $(this,()=>({type:"homesense/ignored/list"}),{fresh:e=>e?.learning?.state==="listening"?Gr:void 0})}render(){let e=({title:n,help:r},o)=>d`<details>
        <summary>${n}</summary>
        <div class="stack"><small>${r}</small>${o}</div>
      </details>`;return d`<div class="ruled">
      ${e(this.words.wards,this.ward())} ${e(this.words.ignored,this.voices())} ${this.trouble()}
    </div>`}ward(){let e=this.words.wards,n=Object.values(this.hass.states).filter(i=>i.entity_id.startsWith("person.")&&!i.attributes.user_id),r=Se((i,a)=>{let l={type:"homesense/residents/add_ward",name:i("name"),person:i("person")||void 0};this.act(l,({id:h})=>{a.reset(),this.dispatchEvent(new CustomEvent("ward-added",{detail:h,bubbles:!0}))})}),o=d`<label class="field">
      ${e.person}
      <select name="person">
        <option value="">${e.nobody}</option>
        ${n.map(i=>d`<option value=${i.entity_id}>${i.attributes.friendly_name}</option>`)}
      </select>
    </label>`;return d`<form class="wrap" @submit=${r}>
      ${Ae(e.name)} ${n.length?o:c}<button>${e.add}</button>
    </form>`}voices(){let[e,n]=[this.words.ignored,this.ignored.answer],r=this.household?.rooms.filter(m=>m.mode==="full")??[],o=Se((m,u)=>{this.act({type:"homesense/ignored/learn",name:m("name"),room:m("room")},()=>{u.reset(),this.ignored.refresh()})}),i=({id:m,name:u})=>d`<div class="row">
        <b class="grow">${u}</b>
        <button
          aria-label="${e.remove}: ${u}"
          @click=${()=>{this.act({type:"homesense/ignored/remove",voice_id:m},this.ignored.refresh)}}
        >
          ${e.remove}
        </button>
      </div>`,{learning:a,voices:l=[]}=n??{},h=a?.state==="done"&&!l.some(m=>m.name===a.name);return d`${l.map(i)}
      ${a&&!h?d`<p class="notice" role="status">${e.state[a.state](a.name)}</p>`:c}
      <form class="wrap" @submit=${o}>
        ${Ae(e.name)}
        <label class="field">
          ${e.room}
          <select name="room" required>
            ${r.map(m=>d`<option value=${m.id}>${m.name}</option>`)}
          </select>
        </label>
        <button>${e.learn}</button>
      </form>`}}});var Rt,Bn=p(()=>{"use strict";b();W();R();he();Rt=class extends T{constructor(){super(...arguments);this.agreed=new Map}updated(){for(let e of this.household?.rooms??[])e.raise_to||this.agreed.delete(e.id)}render(){let[e,n]=[this.words.rooms,this.household?.rooms??[]];if(!n.length)return c;let r=i=>this.resident.rooms.includes(i.id),o=i=>D(i.name,r(i),()=>{this.act({type:"homesense/rooms/claim",room_id:i.id,mine:!r(i)},this.changed)});return this.section(e.title,e.help,[d`<div class="wrap">${n.map(o)}</div>`,n.filter(r).map(i=>this.request(i))])}request({id:e,name:n,raise_to:r}){if(!r)return c;let o=this.words.rooms,i=a=>()=>{this.act({type:"homesense/rooms/agree",room_id:e,agree:a},()=>a&&this.agreed.set(e,r))};return d`<div class="panel warn stack" role="status">
      <p><b>${o.asked(n,y(this.hass).mode[r])}</b></p>
      <div class="wrap">
        ${this.agreed.get(e)===r?o.agreed:d`<button @click=${i(!0)}>${o.agree}</button>`}
        <button @click=${i(!1)}>${o.refuse}</button>
      </div>
    </div>`}}});var Qr,Jr,at,Vn=p(()=>{"use strict";b();N();z();B();he();Qr=1.5,Jr=_`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`,at=class extends T{constructor(){super(...arguments);this.watched=!1;this.enrolment=new $(this,()=>this.message("get"),{fresh:e=>e?.state==="listening"?Qr:void 0})}message(e){return{type:`homesense/enrolment/${e}`,resident_id:this.resident.id}}updated(){let e=this.enrolment.answer?.state;e==="listening"&&(this.watched=!0),e==="done"&&this.last==="listening"&&this.changed(),this.last=e}render(){let[e,{name:n,has_login:r,enrolled:o},i]=[this.words.voice,this.resident,this.enrolment.answer],a=r?e.title:e.titleFor(n);if(i?.state==="listening")return this.section(a,e.read,this.reading(i));let l=()=>{this.act(this.message("start"),m=>{this.enrolment.take(m),this.focusOn("ol")})},h=i&&this.watched?d`<p class="notice ${i.state==="done"?"":"warn"}" role="alert">
            ${w(i.state==="done"?"tick":"warning")} ${e[i.state]}
            ${i.sounds_like&&e.alike(i.sounds_like)}
          </p>`:c;return this.section(a,o?e.enrolled:e.not,[h,d`<div>
        <button class=${o?"":"primary"} @click=${l}>
          ${w("microphone")}${o?e.again:e.start}
        </button>
      </div>`])}reading({passage:e,lines_heard:n,seconds:r,needed_seconds:o}){let i=this.words.voice,a=()=>{this.act(this.message("stop"),()=>{this.enrolment.take(void 0),this.focusOn("button")})},l=(h,m)=>n.includes(m)?d`<li class="row heard"><span role="img" aria-label=${i.heard}>${w("tick")}</span>${h}</li>`:d`<li class="row"><span></span>${h}</li>`;return d`${this.household?.pause.paused?d`<p class="notice warn">${w("muted")}${i.paused}</p>`:c}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${i.passage}>
        ${e.map(l)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${i.progress} max=${o} value=${r}></progress>
        <button @click=${a}>${this.words.cancel}</button>
      </div>`}};at.styles=[S,Jr]});var Zr,Xr,Kn,Yn,eo,ce,rs=p(()=>{"use strict";b();C();Sn();Hn();ue();W();N();et();z();B();Nn();Ln();In();Wn();qn();Fn();Bn();Vn();ss();I("homesense-me-choices",rt);I("homesense-me-forget",ot);I("homesense-me-held",Me);I("homesense-me-join",it);I("homesense-me-moments",He);I("homesense-me-others",Ct);I("homesense-me-rooms",Rt);I("homesense-me-voice",at);Zr=[[V`homesense-me-choices`,V`homesense-me-voice`,V`homesense-me-rooms`,V`homesense-me-others`],[V`homesense-me-moments`,V`homesense-me-held`,V`homesense-me-forget`]],Xr=[[V`homesense-me-choices`],[V`homesense-me-voice`,V`homesense-me-forget`]],Kn=3,Yn=60,eo=_`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`,ce=class extends H{constructor(){super(...arguments);this.me=new $(this,()=>({type:"homesense/residents/get"}),{fresh:e=>e?Yn:Kn});this.everyone=new $(this,()=>({type:"homesense/residents/list"}),{after:()=>this.me.answer?.wards});this.ward=new $(this,()=>this.wardId?{type:"homesense/residents/get",resident_id:this.wardId}:void 0,{fresh:e=>e?.awaiting_agreement?Kn:Yn});this.refresh=()=>{for(let e of[this.me,this.everyone,this.ward])e.refresh()};this.added=e=>{this.chosen=e.detail,this.refresh()}}get wardId(){return this.me.answer?.wards.find(e=>e===this.chosen)}corner(){let e=this.me.answer;return e&&d`<small class="private row">${w("lock")}${e.name} · ${We(this.hass).onlyYou}</small>`}body(){return d`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`}content(){let{answer:e,failure:n}=this.me;if(!e)return n?.code==="not_found"?this.section(V`homesense-me-join`):this.pending(n);let r=this.everyone.answer?.residents.filter(l=>e.wards.includes(l.id))??[],o=d`<div class="wrap" role="group" aria-label=${We(this.hass).whom}>
      ${[e,...r].map(l=>D(l.name,l.id===(this.wardId??e.id),()=>this.chosen=l.id))}
    </div>`,i=[e,this.ward.answer].find(l=>l?.id===(this.wardId??e.id)),a=(i===e?Zr:Xr).map(l=>d`<div class="stack">${l.map(h=>this.section(h,i))}</div>`);return d`${r.length?o:c}
    ${i?kn(i.id,d`<div class="columns">${a}</div>`):this.pending(this.ward.failure)}`}section(e,n){return Tn`<${e} .hass=${this.hass} .household=${this.household} .resident=${n}></${e}>`}};ce.kind={tag:"homesense-me-card",words:We,size:20,minColumns:12},ce.styles=[S,U,eo],g([v()],ce.prototype,"chosen",2)});var Gn,Qn=p(()=>{"use strict";b();Gn=_`
  .big {
    gap: 16px;
    min-height: 104px;
    padding: 12px 20px;
    border-radius: 24px;
    text-align: start;
  }
  .big .icon {
    width: 56px;
    height: 56px;
    padding: 8px;
    border: 3px solid;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .big b {
    display: block;
    font-size: 1.55rem;
    font-weight: 700;
    overflow-wrap: normal;
  }
  .big.paused {
    border: 0;
    background-color: var(--ink);
    color: var(--paper);
  }
  [role="timer"] {
    font-size: 3rem;
    font-weight: 300;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
  }
  .now {
    justify-content: center;
    gap: 8px;
    font-weight: 500;
  }
  .longer {
    justify-content: center;
    gap: 6px;
  }
  .longer .chip {
    padding: 2px 11px;
  }
  .centred {
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 4px;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  li.wrap {
    gap: 6px 10px;
  }
  li .grow {
    flex-basis: 140px;
  }
  @container (max-width: 420px) {
    li .segments {
      flex: 100%;
    }
    li .grow {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
    }
  }
`});var ze,Jn=p(()=>{"use strict";J();ze=M({picker:{name:"HomeSense privacy",description:"One big pause button, the countdown, and each room's state."},title:"Privacy",pause:"Pause listening",resume:"Resume listening",lasting:s=>`for ${s}`,left:"Time until listening resumes",listening:s=>s===1?"Listening in 1 room":`Listening in ${s} rooms`,nowhere:"No room is listened to",pauseFor:"Pause for",say:s=>`Anyone may also say \u201C${s}, stop\u201D.`,trial:{start:"Try it",running:s=>`Say \u201C${s}, stop\u201D now. If it is heard, the house pauses.`,caught:"It was heard.",missed:"It was not heard. Try again nearer to a sentinel."},rooms:"Rooms",modeOf:s=>`${s} mode`,means:{full:"Talk and sounds count",safety_only:"Nothing is written down",off:"The microphone is off"},paused:"Paused",waiting:s=>`\u201C${s}\u201D waits for those whose room it is`},{el:{picker:{name:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 HomeSense",description:"\u0388\u03BD\u03B1 \u03BC\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2, \u03B7 \u03B1\u03BD\u03C4\u03AF\u03C3\u03C4\u03C1\u03BF\u03C6\u03B7 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5."},title:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1",pause:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",resume:"\u03A3\u03C5\u03BD\u03AD\u03C7\u03B9\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",lasting:s=>`\u03B3\u03B9\u03B1 ${s}`,left:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BD\u03B5\u03C7\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listening:s=>s===1?"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF":`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 ${s} \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1`,nowhere:"\u0394\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",pauseFor:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B3\u03B9\u03B1",say:s=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${s}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB.`,trial:{start:"\u0394\u03BF\u03BA\u03B9\u03BC\u03AE",running:s=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03CE\u03C1\u03B1 \xAB${s}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB. \u0391\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF, \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03BC\u03C0\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.`,caught:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",missed:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03C0\u03B9\u03BF \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC."},rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",modeOf:s=>`\u039B\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1: ${s}`,means:{full:"\u039C\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF\u03B9",safety_only:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",off:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03CC"},paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",waiting:s=>`\u03A4\u03BF \xAB${s}\xBB \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF`}})});function no(s){let t=Math.max(0,Math.ceil((Date.parse(s)-Date.now())/1e3)),e=n=>String(Math.floor(n)%60).padStart(2,"0");return`${t>=3600?`${Math.floor(t/3600)}:`:""}${e(t/60)}:${e(t)}`}var to,so,ge,os=p(()=>{"use strict";b();ue();W();j();nt();N();z();kt();B();R();Qn();Jn();to=[15,180,1440],so=2;ge=class extends H{constructor(){super(...arguments);this.tried=!1;this.trial=new $(this,()=>this.tried?{type:"homesense/name_trial/get"}:void 0,{fresh:e=>e?.running?so:void 0});this.selects=new $(this,()=>({type:"config/entity_registry/get_entries",entity_ids:Object.values(this.hass.entities).filter(e=>e.platform==="homesense"&&e.translation_key==="room_mode").map(e=>e.entity_id)}))}updated(){window.clearTimeout(this.tick),!(!this.household?.pause.until||!this.isConnected)&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},1e3-Date.now()%1e3))}call(e,n,r={}){this.act({type:"call_service",domain:e,service:n,service_data:r})}body(e){let{pause:n,settings:r,rooms:o}=e,i=ze(this.hass),a=o.filter(h=>h.mode!=="off").length,l=Ne(e,this.hass)??{icon:a?"microphone":"muted",text:a?i.listening(a):i.nowhere};return d`<button
        class="big ${n.paused?"paused":"primary"}"
        @click=${()=>{this.call("homesense",n.paused?"resume":"pause")}}
      >
        ${w(n.paused?"play":"pause")}
        <span>
          <b>${n.paused?i.resume:i.pause}</b>
          ${n.paused?c:i.lasting(xt(r.pause_minutes,this.hass))}
        </span>
      </button>
      ${this.trouble()} ${n.until&&d`<p role="timer" aria-label=${i.left}>${no(n.until)}</p>`}
      <p class="now row" role="status">${w(l.icon)}${l.text}</p>
      ${this.longer(e)} ${this.byVoice(e)}
      <ul class="stack ruled" role="list" aria-label=${i.rooms}>
        ${o.map(h=>this.room(h,n.paused))}
        ${o.length?c:d`<li class="soft">${y(this.hass).noSentinel} ${je(this.hass)}</li>`}
      </ul>`}longer({pause:e,settings:n}){let r=e.paused?e.until?(Date.parse(e.until)-Date.now())/6e4:1/0:0,o=to.filter(l=>l>r+1&&(e.paused||l!==n.pause_minutes)),{pauseFor:i}=ze(this.hass),a=l=>d`<button
        class="chip"
        aria-label="${i} ${xt(l,this.hass)}"
        @click=${()=>{this.call("homesense","pause",{duration:{minutes:l}})}}
      >
        ${xt(l,this.hass)}
      </button>`;return o.length?d`<div class="longer wrap"><small aria-hidden="true">${i}</small>${o.map(a)}</div>`:c}byVoice({pause:e,settings:{name:n},rooms:r}){let[o,i]=[ze(this.hass),this.trial.answer],a=()=>{this.act({type:"homesense/name_trial/start"},()=>{this.tried=!0,this.trial.refresh()})},l=i?.caught?o.trial.caught:i?.running?o.trial.running(n):o.trial.missed;return d`<small class="centred" aria-live="polite">
      ${i&&(i.running||!i.caught)?l:o.say(n)}
      ${e.paused||!r.length?c:d`<button class="link" @click=${a}>${o.trial.start}</button>`}
    </small>`}room(e,n){let[r,o]=[ze(this.hass),y(this.hass).mode],i=Object.entries(this.selects.answer??{}).find(([,h])=>h?.unique_id.replace(/^.*?_room_/,"")===e.id)?.[0],a=h=>{this.call("select","select_option",{entity_id:i,option:h})},l=n&&e.mode!=="off"?r.paused:r.means[e.mode];return d`<li class="wrap">
      <span class="grow"
        ><b>${e.name}</b><small>${e.raise_to?r.waiting(o[e.raise_to]):l}</small></span
      >
      ${i?At(r.modeOf(e.name),dn.map(h=>[h,o[h]]),e.mode,a):o[e.mode]}
    </li>`}};ge.kind={tag:"homesense-privacy-card",words:ze,size:10,minColumns:9},ge.styles=[S,U,Gn]});function Zn(s,t,e){let n=l=>100*(l+.5)/s.length,r=l=>94-88*l/t,o=l=>Ee(s,h=>typeof h[l]=="number").map(([h,m])=>({through:s.slice(h,m+1).map((u,f)=>`${n(h+f)} ${r(u[l]??0)}`),floor:`V100H${n(h)}z`})),i=([l,h])=>d`<i class="gap" style=${P({left:`${n(l-.5)}%`,right:`${100-n(h+.5)}%`})}></i>`,a=({value:l,state:h},m)=>{let u=[s[m-1],s[m+1]].every(A=>typeof A?.value!="number");if(l===null||s.length>ro&&m!==e&&!u&&h!=="amber")return c;let f=m===e?"chosen":s.length>oo?"small":"";return d`<i class="dot ${h} ${f}" style=${P({left:`${n(m)}%`,top:`${r(l)}%`})}></i>`};return d`${Ee(s,l=>l.value===null).map(i)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${n(e)} 0V100" />
      ${o("value").map(({through:l,floor:h})=>O`<path class="area" d="M${l.join("L")}${h}"/><path class="line" d="M${l.join("L")}"/>`)}
      ${o("baseline").map(({through:l})=>O`<path class="usual" d="M${l.join("L")}"/>`)}
    </svg>
    ${s.map(a)}`}var ro,oo,Xn=p(()=>{"use strict";b();xe();Qt();ro=60,oo=20});var ee,is=p(()=>{"use strict";J();ee=M({picker:{name:"HomeSense trends",description:"Weeks to years against your usual, when the house is heard, and your own pairs."},title:"Trends",range:"Period",badWeeks:s=>`weeks must be a whole number from 1 to ${s}.`,weeksField:"Weeks shown at first",whose:"Whose talk",everyone:"Everyone",pair:s=>`Me and ${s}`,pairNote:s=>`Talk between just the two of you. Only you and ${s} can see it.`,week:"Week",chart:(s,t,e)=>`${s}: known for ${t} of ${e} weeks`,trend:{higher:"more than usual",usual:"as usual",lower:"less than usual"},unknown:"Not known",key:{green:"Green",amber:"Worth noticing",usual:"Our usual",gap:"Too little heard to say"},empty:"Trends begin with your first finished week.",emptyHelp:"Each Monday adds a week. After three lit weeks, you also see what is usual for your home.",rhythm:"When the house is heard",rhythmHelp:"Sound of any kind, in the last four finished weeks. It says nothing of who, or of how it went.",levels:["Little or none","A little","Some","Much","Nearly all the time"],quiet:"Quiet",busy:"Busy"},{el:{picker:{name:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2 HomeSense",description:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C9\u03C2 \u03C7\u03C1\u03CC\u03BD\u03B9\u03B1 \u03B4\u03AF\u03C0\u03BB\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03C3\u03B1\u03C2, \u03C0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B6\u03B5\u03CD\u03B3\u03B7."},title:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",range:"\u03A0\u03B5\u03C1\u03AF\u03BF\u03B4\u03BF\u03C2",badWeeks:s=>`\u03A4\u03BF weeks \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BA\u03AD\u03C1\u03B1\u03B9\u03BF\u03C2 \u03B1\u03C0\u03CC 1 \u03AD\u03C9\u03C2 ${s}.`,weeksField:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03C1\u03C7\u03B9\u03BA\u03AC",whose:"\u03A0\u03BF\u03B9\u03C9\u03BD \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2",everyone:"\u038C\u03BB\u03BF\u03B9",pair:s=>`\u0395\u03B3\u03CE \u03BA\u03B1\u03B9 ${s}`,pairNote:s=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03AC \u03C3\u03B1\u03C2. \u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03C5\u03BF \u03C3\u03B1\u03C2: \u03B5\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${s}.`,week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",chart:(s,t,e)=>`${s}: \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C4\u03B9\u03BC\u03AE \u03B3\u03B9\u03B1 ${t} \u03B1\u03C0\u03CC ${e} \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2`,trend:{higher:"\u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF",usual:"\u03CC\u03C0\u03C9\u03C2 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2",lower:"\u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF"},unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",key:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF",amber:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",usual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2",gap:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC"},empty:"\u039F\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2 \u03B1\u03C1\u03C7\u03AF\u03B6\u03BF\u03C5\u03BD \u03BC\u03B5 \u03C4\u03B7\u03BD \u03C0\u03C1\u03CE\u03C4\u03B7 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1.",emptyHelp:"\u039A\u03AC\u03B8\u03B5 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1. \u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2, \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03C3\u03C5\u03BD\u03B7\u03B8\u03AF\u03B6\u03B5\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2.",rhythm:"\u03A0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",rhythmHelp:"\u039A\u03AC\u03B8\u03B5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE\u03C7\u03BF\u03C2, \u03C4\u03B9\u03C2 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2. \u0394\u03B5\u03BD \u03BB\u03AD\u03B5\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2, \u03BF\u03CD\u03C4\u03B5 \u03C0\u03CE\u03C2 \u03C0\u03AE\u03B3\u03B5.",levels:["\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5","\u039B\u03AF\u03B3\u03BF","\u0391\u03C1\u03BA\u03B5\u03C4\u03AC","\u03A0\u03BF\u03BB\u03CD","\u03A3\u03C7\u03B5\u03B4\u03CC\u03BD \u03C3\u03C5\u03BD\u03AD\u03C7\u03B5\u03B9\u03B1"],quiet:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",busy:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7"}})});function tr(s,t){let[e,{unheard:n}]=[ee(t),y(t)],r=a=>P({"--level":String(a)}),o=a=>a===null?d`<td class="gap"><span class="unseen">${n}</span></td>`:d`<td class="level" style=${r(a)}><span class="unseen">${e.levels[a*4]}</span></td>`,i=(a,l)=>d`<th scope="col"><span class=${l%ao?"unseen":""}>${tt(l,t)}</span></th>`;return d`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${e.rhythm}</h3>
      <small>${e.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${s[0]?.map(i)}
        </tr>
      </thead>
      <tbody>
        ${s.map((a,l)=>d`<tr>
              <th scope="row">${K(ae(io,l),t,{weekday:"short"})}</th>
              ${a.map(o)}
            </tr>`)}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${e.quiet} ${e.levels.map((a,l)=>d`<i class="level" style=${r(l/4)}></i>`)}
        ${e.busy}
      </span>
      <span><i class="gap"></i>${n}</span>
    </div>
  </section>`}var io,ao,er,sr=p(()=>{"use strict";b();xe();j();R();is();io="2001-01-01",ao=6,er=_`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 0;
  }
  .ramp i {
    margin: 0 1px;
  }
  .ramp i:first-of-type {
    margin-left: 6px;
  }
  .ramp i:last-of-type {
    margin-right: 6px;
  }
`});var nr,rr=p(()=>{"use strict";b();nr=_`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  /* The thumb stands above its week in the widest chart. */
  [type="range"] {
    display: block;
    width: calc(100% - 2 * var(--inset) + 20px);
    height: 32px;
    margin: 0 0 -12px calc(var(--inset) - 10px);
    background: linear-gradient(var(--rule), var(--rule)) center / calc(100% - 20px) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`});var as,Dt,lo,G,ls=p(()=>{"use strict";b();C();xe();ue();W();j();nt();N();Ue();z();B();R();Xn();sr();rr();is();as=520,Dt=[[13,3,"month"],[52,1,"year"],[260,5,"year"]],lo=.4,G=class extends H{constructor(){super(...arguments);this.count=Dt[0][0];this.published={after:()=>this.household?.week};this.trends=new $(this,()=>({type:"homesense/trends/household",weeks:this.count}),this.published);this.own=new $(this,()=>({type:"homesense/trends/own",weeks:this.other?this.count:Math.min(this.count,Dt[0][0])}),this.published)}setConfig(e){let{weeks:n=Dt[0][0]}=e;if(!Number.isInteger(n)||n<1||n>as)throw new Error(ee(this.hass).badWeeks(as));super.setConfig(e),this.count=n}corner(){if(!this.trends.answer?.weeks.length)return c;let e=Dt.map(([n,r,o])=>[n,_e(r,o,this.hass)]);return At(ee(this.hass).range,e,this.count,n=>this.count=n)}body(){let[e,n,r]=[this.trends.answer,this.own.answer?.pairs??[],ee(this.hass)];if(!e)return this.pending(this.trends.failure);if(!e.weeks.length)return d`<p class="notice">
        ${w("clock")}<span><b>${r.empty}</b><small>${r.emptyHelp}</small></span>
      </p>`;let o=n.find(a=>a.with===this.other),i=d`<div class="wrap" role="group" aria-label=${r.whose}>
      ${D(r.everyone,!o,()=>this.other=void 0)}
      ${n.map(a=>D(r.pair(a.with),a===o,()=>this.other=a.with))}
    </div>`;return d`${n.length?i:c}
      ${o&&d`<p class="notice">${w("lock")}${r.pairNote(o.with)}</p>`}
      ${this.charts((o??e).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${r.key.green}</span>
        <span><i class="dot amber"></i>${r.key.amber}</span>
        <span><i class="usual"></i>${r.key.usual}</span>
        <span><i class="gap"></i>${r.key.gap}</span>
      </div>
      ${e.rhythm&&!o?tr(e.rhythm,this.hass):c}`}charts(e){let[n,r]=[y(this.hass),ee(this.hass)],o=e.findIndex(k=>k.last_day===this.chosen),i=o<0?e.length-1:o,a=e[i];if(!a)return c;let l=k=>this.chosen=e[k]?.last_day??this.chosen,h=k=>l(Math.floor(e.length*k.offsetX/k.currentTarget.clientWidth)),m=k=>K(e[k]?.last_day??"",this.hass,{month:"short",year:"numeric"}),u=(k,fe,Pt,dr,ps=!1)=>d`<figure class=${ps?"wide":""}>
        <figcaption><b>${k}</b><span class="soft">${fe}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${r.chart(k,Pt.filter(hr=>hr.value!==null).length,Pt.length)}
          @pointerdown=${h}
          @pointermove=${h}
        >
          ${Zn(Pt,dr,i)}
        </div>
        ${ps?d`<div class="ends"><span>${m(0)}</span><span>${m(e.length-1)}</span></div>`:c}
      </figure>`,f=Math.max(lo,...e.flatMap(k=>Ie.map(fe=>k.lamps[fe].value??0))),A=a.connection===null?r.unknown:n.outOfTen(F(a.connection,this.hass)),E=Pe(a,this.hass,"numeric"),x=Ie.map(k=>`${n.dimension[k]}: ${this.reading(a,k)}, ${n.colour[a.lamps[k].state]}`);return d`<div class="chooser">
        <p><b>${E}</b><small>${a.coverage===null?c:Et(a.coverage,this.hass)}</small></p>
        <input
          type="range"
          style=${P({"--inset":`${50/e.length}%`})}
          min="0"
          max=${e.length-1}
          .value=${String(i)}
          aria-label=${r.week}
          aria-valuetext=${[E,`${n.connection}: ${A}`,...x].join(". ")}
          @input=${k=>l(k.target.valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${u(n.connection,A,e.map(k=>({value:k.connection})),10,!0)}
        ${Ie.map(k=>u(n.dimension[k],this.reading(a,k),e.map(fe=>fe.lamps[k]),f))}
      </div>`}reading(e,n){let[{value:r,trend:o},i]=[e.lamps[n],ee(this.hass)];return r===null?i.unknown:o?`${F(r,this.hass,2)}, ${i.trend[o]}`:F(r,this.hass,2)}};G.kind={tag:"homesense-trends-card",words:ee,size:16,minColumns:9,fields:e=>[{name:"weeks",label:ee(e).weeksField,selector:{number:{min:1,max:as,mode:"box"}}}]},G.styles=[S,U,nr,er],g([v()],G.prototype,"count",2),g([v()],G.prototype,"other",2),g([v()],G.prototype,"chosen",2)});var lt,or=p(()=>{"use strict";J();lt=M({picker:{name:"HomeSense week",description:"Three questions for the kitchen table, and the week's report."},title:"To talk about",questions:"Three questions for the kitchen table",whole:"Read the whole report",mayMean:"It may mean",orElse:"Bear in mind",sure:{low:"Not very sure: only part of a week is ever heard.",fair:"Fairly sure: it rests on many conversations."},reworded:s=>`The opening was reworded by ${s}. The lamps and figures were not.`,own:"Include my own part",ownHelp:"Only you see it here, but it is printed and saved too.",pair:s=>`You and ${s}`,noPairs:"No talk between just you and one other person was heard that week.",print:"Print",save:"Save",first:s=>`The first report comes on ${s}.`,later:"The first report comes on the Monday after listening begins.",promise:"It brings three questions to talk over together, and it names nobody."},{el:{picker:{name:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2."},title:"\u0393\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1",questions:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2",whole:"\u039F\u03BB\u03CC\u03BA\u03BB\u03B7\u03C1\u03B7 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC",mayMean:"\u038A\u03C3\u03C9\u03C2 \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9",orElse:"\u0391\u03C2 \u03B8\u03C5\u03BC\u03CC\u03BC\u03B1\u03C3\u03C4\u03B5",sure:{low:"\u038C\u03C7\u03B9 \u03C0\u03BF\u03BB\u03CD \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1 \u03BC\u03AD\u03C1\u03BF\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2.",fair:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AC \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03BF\u03BB\u03BB\u03AD\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2."},reworded:s=>`\u03A4\u03B7\u03BD \u03B5\u03B9\u03C3\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03B4\u03B9\u03B1\u03C4\u03CD\u03C0\u03C9\u03C3\u03B5 \u03C4\u03BF ${s}. \u03A4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03CD\u03C2 \u03CC\u03C7\u03B9.`,own:"\u039C\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03BF \u03B4\u03B9\u03BA\u03CC \u03BC\u03BF\u03C5 \u03BC\u03AD\u03C1\u03BF\u03C2",ownHelp:"\u0395\u03B4\u03CE \u03C4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03C4\u03C5\u03C0\u03CE\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B9 \u03B1\u03C5\u03C4\u03CC.",pair:s=>`\u0395\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${s}`,noPairs:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",print:"\u0395\u03BA\u03C4\u03CD\u03C0\u03C9\u03C3\u03B7",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",first:s=>`\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9: ${s}.`,later:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03C4\u03B7 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03B1\u03C6\u03BF\u03CD \u03B1\u03C1\u03C7\u03AF\u03C3\u03B5\u03B9 \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7.",promise:"\u03A6\u03AD\u03C1\u03BD\u03B5\u03B9 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5 \u03BC\u03B1\u03B6\u03AF, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03C4\u03BF\u03BD\u03BF\u03BC\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD."}})});var ho,te,ds=p(()=>{"use strict";b();C();ue();W();j();ns();N();z();B();R();or();ho=_`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`,te=class extends H{constructor(){super(...arguments);this.own=!1;this.published={after:()=>this.household?.week};this.progress=new $(this,()=>({type:"homesense/progress"}),this.published);this.me=new $(this,()=>({type:"homesense/residents/get"}));this.report=new $(this,()=>({type:`homesense/report/${this.own?"own":"household"}`,week:this.until}),this.published)}begunBy(e){let n=this.progress.answer?.since;return!!(n&&n<=e)}corner({week:{report_until:e}}){if(!this.begunBy(e))return c;let{earlierWeek:n,laterWeek:r}=y(this.hass),o=this.until??e,i=a=>this.begunBy(a)&&a<=e?()=>this.until=a===e?void 0:a:void 0;return Le(Pe(this.report.answer??{first_day:ae(o,-6),last_day:o},this.hass),{label:n,go:i(ae(o,-7))},{label:r,go:i(ae(o,7))})}body({week:e}){let[n,r,o]=[this.progress.answer,this.report.answer,lt(this.hass)];if(n&&!this.begunBy(e.report_until)){let i=K(n.next_report,this.hass,{weekday:"long",day:"numeric",month:"long"});return d`<p class="notice">
        ${w("clock")}<span
          ><b>${n.since?o.first(i):o.later}</b><small>${o.promise}</small></span
        >
      </p>`}return!n||!r?this.pending(this.progress.failure??this.report.failure):d`<p class="summary" lang=${r.language}>${r.summary}</p>
      ${r.reworded_by&&d`<small>${o.reworded(r.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${o.questions} lang=${r.language}>
        ${r.questions.map(i=>d`<li>
              <p><b>${i.question}</b><small>${i.because}</small></p>
            </li>`)}
      </ol>
      ${this.whole(r)} ${this.actions(r)}`}whole({themes:e,own:n,language:r}){let o=lt(this.hass),i=(h,m)=>m&&d`<small><i>${h}:</i> <span lang=${r}>${m}</span></small>`,a=h=>d`<section>
        <h3 lang=${r}>${h.title}</h3>
        <p lang=${r}>${h.observations.join(" ")}</p>
        ${i(o.mayMean,h.interpretation)} ${i(o.orElse,h.other_explanation)}
        ${h.confidence&&d`<small>${o.sure[h.confidence]}</small>`}
      </section>`,l=n?.pairs.map(h=>d`<p><b>${o.pair(h.with)}</b><br /><span lang=${r}>${h.observations.join(" ")}</span></p>`);return d`<details>
      <summary>${o.whole}</summary>
      <div class="themes">${e.map(a)}</div>
      <div class="stack">
        ${this.me.answer&&st(o.own,o.ownHelp,this.own,h=>this.own=h)}
        ${this.own&&l?d`<div class="panel stack">${l.length?l:o.noPairs}</div>`:c}
      </div>
    </details>`}actions({html:e,last_day:n,own:r}){if(!!r!==this.own)return c;let o=lt(this.hass);return d`<div class="wrap">
      <button
        @click=${()=>{jn(e,this.renderRoot)}}
      >
        ${w("print")}${o.print}
      </button>
      <button
        @click=${()=>{Ot(`homesense-${n}.html`,"text/html",e)}}
      >
        ${w("save")}${o.save}
      </button>
    </div>`}};te.kind={tag:"homesense-week-card",words:lt,size:10,minColumns:9},te.styles=[S,U,ho],g([v()],te.prototype,"until",2),g([v()],te.prototype,"own",2)});var hs,cs,Oe,co,qe,ir=p(()=>{"use strict";Gt();Xt();es();rs();os();J();ls();ds();hs="homesense",cs=M({picker:{name:"HomeSense",description:"The lamps, the week's questions, trends, privacy and your own page."},views:{week:"Week",trends:"Trends",house:"House",me:"Me"}},{el:{picker:{name:"HomeSense",description:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2, \u03BF\u03B9 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2, \u03BF\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B4\u03B9\u03BA\u03AE \u03C3\u03B1\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1."},views:{week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",house:"\u03A3\u03C0\u03AF\u03C4\u03B9",me:"\u0395\u03B3\u03CE"}}}),Oe=(s,...t)=>({type:"grid",column_span:s,cards:t.map(({kind:e})=>({type:`custom:${e.tag}`,grid_options:{columns:"full"}}))}),co=()=>({week:[Oe(2,le),Oe(2,X),Oe(1,ge),Oe(1,te)],trends:[Oe(2,G)],house:[Oe(2,Y)],me:[Oe(2,ce)]}),qe=class extends HTMLElement{static getCreateSuggestions(){return{title:"HomeSense",icon:"mdi:home-heart"}}static generate(t,e){let n=cs(e).views;return{views:Object.entries(co()).map(([r,o])=>({type:"sections",path:r,title:n[r],max_columns:2,sections:o}))}}};qe.noEditor=!0,qe.registryDependencies=[]});var mo={};var po,ar,lr=p(()=>{"use strict";Gt();Xt();es();rs();os();Bt();et();ir();ls();ds();po=[X,te,G,ge,Y,ce,le],ar=(s,t)=>({...s,get name(){return t().picker.name},get description(){return t().picker.description}});I($t,ke);for(let s of po){let{tag:t,words:e}=s.kind;I(t,s)&&(window.customCards??(window.customCards=[])).push(ar({type:t,preview:!0},e))}I(`ll-strategy-dashboard-${hs}`,qe)&&(window.customStrategies??(window.customStrategies=[])).push(ar({type:hs,strategyType:"dashboard"},cs))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(lr(),mo)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
